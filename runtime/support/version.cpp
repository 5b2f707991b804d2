#include "runtime/support/version.hpp"

namespace pano {

std::string_view version() {
    return PANO_VERSION;
}

} // namespace pano
