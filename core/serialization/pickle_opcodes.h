#pragma once

#include <cstdint>

namespace catscope::pickle {

/// The binary opcodes, as Python's pickletools lists them.
enum class Op : std::uint8_t {
    Mark = '(',
    Stop = '.',
    Pop = '0',
    PopMark = '1',
    Dup = '2',
    Int4 = 'J',
    Int1 = 'K',
    Int2 = 'M',
    None = 'N',
    Float = 'G',
    PersistentId = 'Q',
    Reduce = 'R',
    String4 = 'X',
    Bytes4 = 'B',
    Bytes1 = 'C',
    Append = 'a',
    Build = 'b',
    Global = 'c',
    Appends = 'e',
    Get1 = 'h',
    Get4 = 'j',
    Put1 = 'q',
    Put4 = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    EmptyList = ']',
    EmptyTuple = ')',
    Protocol = 0x80,
    NewObject = 0x81,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    True = 0x88,
    False = 0x89,
    Long1 = 0x8a,
    String1 = 0x8c,
    String8 = 0x8d,
    Bytes8 = 0x8e,
    EmptySet = 0x8f,
    AddItems = 0x90,
    FrozenSet = 0x91,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
    ByteArray8 = 0x96,
};

} // namespace catscope::pickle
