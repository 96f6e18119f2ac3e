// Puts a painting into the text of a mod, as rows and a legend, with the lines that bring it into a run.
#pragma once

#include "tools/workshop/painting/mod_files.h"
#include "tools/workshop/painting/painting.h"

// Its record's, or else an unused one that is made of the plain letters of its name.
const char *writing_choose_id(const Painting *painting, const Content *content, const ModFiles *files);
// Writes the record, and any ways that leave it. Returns its file, or NULL if there are not enough characters
// for its rows.
const ModFile *writing_put_record(const Painting *painting, const Content *content, const ModFiles *files,
                                  const char *id);
// Brings a room on to a floor. Only one room comes first, so any that did moves further in.
void writing_place_room(const ModFiles *files, const Content *content, const char *id, FloorRef floor,
                        Whereabouts where);
// The floor on which the painter has put a room first, or 0.
FloorRef writing_first_on(const Content *content, VaultRef room);
bool writing_rows_have(TextList rows, char symbol);
