// The rules that say when something is due.
#pragma once

namespace pano {

struct Pacing {};

} // namespace pano
