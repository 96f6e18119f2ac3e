// Gives plots' flags their keys and monsters their triggers, and checks flags and GUIDs.
#pragma once

#include "content/load/loader.h"

// Makes every flag's key and name known, before any formula is read.
void plots_declare_flags(Loader *loader);
void plot_link(Loader *loader, const Record *record, void *def);
void plots_link_all(Loader *loader);
