// The threads and signals of the `pano` process.
#pragma once

#include "runtime/host/host.hpp"

#include <functional>

namespace pano {

/// Runs `program` on a thread with a stack of limits::stack_bytes, while the calling thread, which must be
/// the main one, serves the windows. Ctrl+C goes to the Host's inbox and a closed pipe is no signal. Gives
/// what `program` returns, or throws what it throws.
int run_with_host(HostOptions options, Streams& streams, Devices devices,
                  const std::function<int(Host&)>& program);

} // namespace pano
