#pragma once

// Force-included first under Clang. libtorch 1.13 uses vectors of an incomplete type, which Clang accepts only if their
// members are not constexpr.
#pragma clang system_header

#include <algorithm>
#include <memory>
#include <string>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 fillBits // It has a constexpr declaration already.
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")

#ifdef __clang_analyzer__
// libtorch declares this and never defines it, so clang-tidy takes it for a misplaced declaration of our own Tensor.
namespace caffe2 {
class Tensor {};
} // namespace caffe2
#endif
