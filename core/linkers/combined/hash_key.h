#pragma once

#include <QtGlobal>

#include <bit>

namespace catscope::ranking {

/// Words, names and concepts are identified by hashes, so that the trained state contains no text.
using HashKey = quint64;

inline HashKey combineHashes(HashKey first, HashKey second)
{
    const HashKey product = (std::rotl(first, 27) ^ second) * 0x9E3779B97F4A7C15ULL;
    return product ^ product >> 29U;
}

} // namespace catscope::ranking
