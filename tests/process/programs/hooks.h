/* A shared library that calls back into the program from its fork handlers, which its constructor registers,
 * and from its destructor. */
#pragma once

struct hooks {
    void (*prepare)(void), (*parent)(void), (*child)(void), (*destructor)(void);
};

void hooks_set(struct hooks wanted);
