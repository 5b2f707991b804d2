#include "runtime/host/camera.hpp"

#include "runtime/canvas/image_file.hpp"
#include "runtime/files/disk.hpp"
#include "runtime/host/host_options.hpp"
#include "runtime/host/recording.hpp"
#include "runtime/host/stage.hpp"
#include "runtime/support/messages/host.hpp"

#include <algorithm>
#include <utility>

namespace pano {

Camera::Camera(const HostOptions& options, const Clock& clock, Terminal& terminal)
    : options_(options), clock_(clock), terminal_(terminal), is_recording_(!options.record.empty()) {
    if (is_recording_) {
        next_frame_time_ = time_of_frame(1);
    }
}

Camera::~Camera() = default;

bool Camera::is_used() const {
    return is_recording_ || !options_.screenshot.empty();
}

Instant Camera::time_of_frame(std::int64_t frame) const {
    // Whole seconds apart, since nanoseconds times frames would overflow.
    return std::chrono::seconds(frame / options_.fps) +
           Instant(std::chrono::seconds(frame % options_.fps)) / options_.fps;
}

void Camera::forget_stage() {
    picture_revision_.reset();
    completed_revision_.reset();
    recorded_revision_.reset();
}

void Camera::take_picture(Stage& stage) {
    if (picture_revision_ == stage.revision()) {
        return;
    }
    picture_ = stage.picture_of(options_.object);
    picture_revision_ = stage.revision();
    if (picture_ && picture_->empty()) {
        picture_.reset();
    }
}

void Camera::keep_frame(Stage& stage, Instant now, Instant time_limit) {
    const Duration until_due = std::min(next_frame_time_, time_limit) - now;
    if (!is_used() || until_due > longest_frame) {
        return;
    }
    completed_revision_ = stage.revision();
    if (picture_revision_ == completed_revision_) {
        return;
    }
    // Beyond the limit, a copy each time that the wait is nearly halved still catches the last frames.
    if (now >= keeping_.next_allowed()) {
        keeping_.count(now);
    } else if (until_due > 2 * (now - kept_at_)) {
        return;
    }
    take_picture(stage);
    kept_at_ = now;
}

void Camera::choose_picture(Stage& stage, bool is_in_mid_frame) {
    if (!is_in_mid_frame || !picture_ || completed_revision_ == stage.revision()) {
        take_picture(stage);
    }
}

void Camera::record(Stage& stage, Instant now, bool is_in_mid_frame) {
    const Instant began = clock_.now();
    choose_picture(stage, is_in_mid_frame);
    do {
        ++frames_;
    } while (time_of_frame(frames_ + 1) <= now);
    add_frame(time_of_frame(frames_));

    // In real time, a slow recording drops frames rather than take more than half of the program's time.
    const Instant ended = clock_.now();
    next_frame_time_ = time_of_frame(frames_ + 1);
    if (!clock_.is_simulated()) {
        next_frame_time_ = std::max(next_frame_time_, ended + (ended - began));
    }
}

void Camera::add_frame(Instant until) {
    if (!picture_) {
        return;
    }
    try {
        if (!recording_) {
            recording_ = std::make_unique<Recording>(options_, terminal_, picture_->size());
        }
        recording_->add_frame(*picture_, until);
        recorded_revision_ = picture_revision_;
    } catch (const Fault&) {
        // Said once is enough.
        is_recording_ = false;
        next_frame_time_ = never;
        throw;
    }
}

void Camera::freeze(Stage& stage, Instant now, bool is_in_mid_frame) {
    if (is_used()) {
        choose_picture(stage, is_in_mid_frame);
        frozen_at_ = now;
    }
}

void Camera::finish(Stage& stage, Instant now) {
    if (is_used() && !frozen_at_) {
        take_picture(stage);
    }
    if (is_recording_) {
        const Instant recorded = time_of_frame(frames_);
        if (frozen_at_ && *frozen_at_ > recorded) {
            add_frame(*frozen_at_);
        } else if (!frozen_at_ && recorded_revision_ != picture_revision_) {
            add_frame(std::max(now, time_of_frame(frames_ + 1)));
        }
        is_recording_ = false;
        next_frame_time_ = never;
        if (!recording_) {
            fail(messages::nothing_to_picture, {options_.record.string(), options_.object});
        }
        recording_->finish();
    }
    if (!options_.screenshot.empty()) {
        const FilePath file = FilePath::from_user(options_.screenshot);
        if (!picture_) {
            fail(messages::nothing_to_picture, {file.name(), options_.object});
        }
        replace_file(file, encode_image(*picture_, image_format_of(file.name())));
    }
}

} // namespace pano
