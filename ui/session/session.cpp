#include "ui/session/session.h"

#include "ui/session/review_session.h"

namespace catscope {

Session::Session() : review(std::make_unique<ReviewSession>(*this)) {}

Session::~Session()
{
    jobRunner.cancelAllAndWait();
}

} // namespace catscope
