#include "host/process.h"

#include <thread>

namespace gpuwiz
{

std::shared_ptr<void> runInBackground(const Command &command)
{
    return std::make_shared<std::jthread>([command](const std::stop_token &stop) {
        const ProcessOptions options;
        const std::stop_callback onStop(stop, [&options] { options.cancel.cancel(); });
        runProcess(command, options);
    });
}

} // namespace gpuwiz
