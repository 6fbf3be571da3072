/* The files of --output-filename, named as Open MPI 4 names them: FOLDER/1/rank.PE/stdout and stderr, with
 * every PE's number padded to the same width. */
#pragma once

/* Creates or empties a file, with the folders above it, or ends the process. */
int tw_output_file_open(const char *folder, int pe, int pes, const char *stream);
