// A small additive synthesiser for beeps, `midi_play` and MIDI files.
#pragma once

#include "runtime/sound/clip.hpp"

#include <span>

namespace pano {

struct Note {
    /// In seconds.
    double start = 0;
    double length = 0;
    /// 60 is middle C, and 69 the A at 440 Hz.
    int pitch = 60;
    /// Up to 127.
    int volume = 100;
    /// A General MIDI program from 0 to 127, or `drums`, for which the pitch names the drum.
    int instrument = 0;

    static constexpr int drums = 128;
};

/// How long a note takes to die away after its length, in seconds.
inline constexpr double note_release = 0.05;

/// Mixes the notes into one channel, quietly enough not to clip.
Clip synthesise(std::span<const Note> notes);

} // namespace pano
