// The command line.
#pragma once

typedef struct {
    const char *version;
    const char *base;  // holds data/ and assets/
    const char *saves; // unless --saves says otherwise
} Installation;

// `words` are the arguments after the program's name. Returns the exit status.
int cli_run(const Installation *installation, int count, char *const *words);
