/* Writes the manual page twill(7) from the table of settings. */
#include "base/settings.h"

static const char opening[] =
    ".TH TWILL 7 \"\" \"Twill " TWILL_VERSION "\"\n"
    ".SH NAME\n"
    "twill \\- the settings of the Twill OpenSHMEM library\n"
    ".SH DESCRIPTION\n"
    "Settings are environment variables, read by\n"
    ".BR shmem_init .\n"
    "None is needed. Letter case and surrounding blanks in a keyword or number do not matter.\n"
    "A bad value ends the job with an error, and a near miss of a name gets a warning.\n"
    "So does any other variable that begins with\n"
    ".BR SHMEM_ .\n"
    ".SH ENVIRONMENT\n";

static const char closing[] = ".SH SEE ALSO\n"
                              ".BR oshcc (1),\n"
                              ".BR oshinfo (1),\n"
                              ".BR oshplot (1),\n"
                              ".BR oshrun (1)\n";

int main(void)
{
    fputs(opening, stdout);
    for (const struct tw_setting *each = tw_setting_table; each < tw_setting_table + TW_SETTING_TOTAL;
         each++) {
        printf(".TP\n.B %s\n%s\nAccepts %s.\nDefault: %s.\n", each->name, each->help, each->accepts,
               each->default_text);
        if (each->must_agree)
            puts(each->type == TW_SETTING_TEXT ? "Set it on every PE or on none."
                                               : "It must be the same on every PE.");
        if (each->alias)
            printf("If it is unset, Twill reads\n.BR %s .\n", each->alias);
    }
    fputs(closing, stdout);
    return fflush(stdout) != 0;
}
