// Chooses what is heard all the time in a place: its music, the layer that answers danger, and its ambience.
#pragma once

#include "protocol/scene.h"

// Zeroed is silence.
typedef struct {
    MusicRef music;
    SoundRef danger, ambience;
    int danger_percent; // how loud that layer should be
    int transpose;      // semitones from the key of the tuned effects to that of the music
} Soundscape;

// It reads only what the player has been shown, so the music never gives away a hidden foe.
Soundscape soundscape_of(const Content *content, const Scene *scene, bool boss_fight);
