#include "core/base/error.h"

#include <system_error>

namespace catscope {

QString formatException(const std::exception &exception)
{
    // std::thread and std::async throw this if they cannot allocate a stack.
    if (const auto *error = dynamic_cast<const std::system_error *>(&exception);
        error && error->code() == std::errc::resource_unavailable_try_again)
        return Tr::tr("A thread cannot be started: there is not enough memory, or the thread limit is reached.");
    return dynamic_cast<const std::bad_alloc *>(&exception) ? Tr::tr("There is not enough memory for this.")
                                                            : toQString(exception.what());
}

} // namespace catscope
