// A MIDI file holds tracks of messages, timed in ticks. The tracks are merged into one list, which is then
// played on paper: a tempo change in any track alters the length of a tick for all.
#include "runtime/sound/midi_file.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace pano {
namespace {

/// Gives zeros past the end.
class MidiBytes {
public:
    explicit MidiBytes(std::string_view bytes) : bytes_(bytes) {}

    bool empty() const { return bytes_.empty(); }
    unsigned peek() const { return empty() ? 0 : static_cast<unsigned char>(bytes_.front()); }

    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(taken.size());
        return taken;
    }

    unsigned number(int byte_count) {
        unsigned value = 0;
        for (int count = 0; count < byte_count; ++count) {
            value = value << 8U | peek();
            take(1);
        }
        return value;
    }

    /// Seven bits a byte, in at most four bytes.
    unsigned variable_number() {
        unsigned value = 0;
        unsigned byte = 0x80;
        for (int count = 0; count < 4 && byte >= 0x80; ++count) {
            byte = number(1);
            value = value << 7U | (byte & 0x7FU);
        }
        return value;
    }

private:
    std::string_view bytes_;
};

enum class MidiCommand : std::uint8_t {
    note_off = 0x8,
    note_on = 0x9,
    controller = 0xB,
    instrument = 0xC,
    pressure = 0xD,
    tempo = 0xF,
};

struct MidiMessage {
    std::uint64_t tick;
    MidiCommand command;
    unsigned channel;
    int first;
    int second;
};

void read_track(MidiBytes track, std::vector<MidiMessage>& messages) {
    constexpr unsigned meta_message = 0xFF;
    constexpr unsigned set_tempo = 0x51;
    std::uint64_t tick = 0;
    unsigned status = 0;
    while (!track.empty()) {
        tick += track.variable_number();
        if (track.peek() >= 0xF0) {
            const unsigned type = track.number(1) == meta_message ? track.number(1) : 0;
            MidiBytes content(track.take(track.variable_number()));
            if (type == set_tempo) {
                messages.push_back({tick, MidiCommand::tempo, 0, static_cast<int>(content.number(3)), 0});
            }
            continue;
        }
        // A message without a status byte repeats the last one.
        status = track.peek() >= 0x80 ? track.number(1) : status;
        if (status == 0) {
            return;
        }
        const auto command = static_cast<MidiCommand>(status >> 4U);
        const bool is_short = command == MidiCommand::instrument || command == MidiCommand::pressure;
        const auto first = static_cast<int>(track.number(1) & 0x7FU);
        const auto second = static_cast<int>(track.number(is_short ? 0 : 1) & 0x7FU);
        messages.push_back({tick, command, status & 0xFU, first, second});
    }
}

class Performance {
public:
    /// The header's division gives the ticks in a beat, or else frames a second and ticks in a frame.
    explicit Performance(unsigned division) : ticks_per_beat_(division < 0x8000 ? division : 0) {
        const unsigned ticks_per_second =
            ticks_per_beat_ != 0 ? 2 * ticks_per_beat_ : (256 - (division >> 8U)) * (division & 0xFFU);
        tick_seconds_ = 1.0 / std::max(ticks_per_second, 1U);
    }

    void follow(const MidiMessage& message) {
        constexpr int volume_controller = 7;
        seconds_ += static_cast<double>(message.tick - tick_) * tick_seconds_;
        tick_ = message.tick;
        Channel& channel = channels_.at(message.channel);
        if (message.command == MidiCommand::note_on || message.command == MidiCommand::note_off) {
            strike_or_release(message, channel);
        } else if (message.command == MidiCommand::instrument) {
            channel.instrument = message.first;
        } else if (message.command == MidiCommand::controller && message.first == volume_controller) {
            channel.volume = message.second;
        } else if (message.command == MidiCommand::tempo && ticks_per_beat_ != 0) {
            tick_seconds_ = message.first / 1e6 / ticks_per_beat_;
        }
    }

    std::vector<Note> finish() {
        for (const Channel& channel : channels_) {
            for (const auto& [pitch, note] : channel.held) {
                release(note);
            }
        }
        return std::move(notes_);
    }

private:
    struct Channel {
        int instrument = 0;
        int volume = 100;
        /// From a pitch to its place among the notes.
        std::map<int, std::size_t> held;
    };

    void strike_or_release(const MidiMessage& message, Channel& channel) {
        constexpr unsigned drum_channel = 9;
        if (const auto held = channel.held.extract(message.first)) {
            release(held.mapped());
        }
        if (message.command == MidiCommand::note_on && message.second > 0) {
            channel.held[message.first] = notes_.size();
            notes_.push_back(
                {.start = seconds_,
                 .pitch = message.first,
                 .volume = message.second * channel.volume / 127,
                 .instrument = message.channel == drum_channel ? Note::drums : channel.instrument});
        }
    }

    void release(std::size_t note) { notes_[note].length = seconds_ - notes_[note].start; }

    unsigned ticks_per_beat_;
    double tick_seconds_;
    std::uint64_t tick_ = 0;
    double seconds_ = 0;
    std::array<Channel, 16> channels_;
    std::vector<Note> notes_;
};

} // namespace

bool is_midi_file(std::string_view bytes) {
    return bytes.starts_with("MThd");
}

std::vector<Note> read_midi_file(std::string_view bytes) {
    unsigned division = 0;
    std::vector<MidiMessage> messages;
    for (MidiBytes file(bytes); !file.empty();) {
        const std::string_view type = file.take(4);
        MidiBytes chunk(file.take(file.number(4)));
        if (type == "MThd") {
            chunk.take(4); // The format, and the count of tracks.
            division = chunk.number(2);
        } else if (type == "MTrk") {
            read_track(chunk, messages);
        }
    }
    std::stable_sort(
        messages.begin(), messages.end(),
        [](const MidiMessage& first, const MidiMessage& second) { return first.tick < second.tick; });

    Performance performance(division);
    for (const MidiMessage& message : messages) {
        performance.follow(message);
    }
    return performance.finish();
}

} // namespace pano
