// The sounds that a program makes. Keywords time them by the program's clock, never by the sound card's, so a
// silent run keeps the same pace.
#pragma once

#include <chrono>
#include <cstdint>

namespace pano {

class AudioOutput;
struct Clip;

enum class Beep : std::uint8_t { plain, error, exclamation, information, question };

class Speaker {
public:
    /// Without an output it is silent.
    explicit Speaker(AudioOutput* output) : output_(output) {}

    /// From the beginning, in place of whatever that object was playing.
    void play(int object, const Clip& clip);
    void stop(int object);

    void beep(Beep kind);

    /// Opening it also brings back the piano and the first volume.
    void open_midi();
    void close_midi();
    /// These three fail while MIDI is closed.
    void set_instrument(int instrument);
    void set_volume(int volume);
    void play_note(int pitch, std::chrono::milliseconds length);

private:
    void check_midi_is_open() const;

    static constexpr int first_volume = 100;

    AudioOutput* output_;
    bool midi_is_open_ = false;
    int instrument_ = 0;
    int volume_ = first_volume;
    bool used_second_note_voice_ = false;
};

} // namespace pano
