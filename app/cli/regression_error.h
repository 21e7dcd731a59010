#pragma once

#include "core/base/error.h"

namespace catscope::cli {

/// A model is worse than the one that it was compared with. The program exits with status 3.
class RegressionError : public Error {
public:
    using Error::Error;
};

} // namespace catscope::cli
