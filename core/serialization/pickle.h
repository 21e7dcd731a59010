#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QByteArray>

#include <deque>
#include <initializer_list>
#include <span>
#include <vector>

/// Python's pickle format as plain data. Nothing is executed: a class or function is stored as its name, and a call as
/// its callable and arguments.
namespace catscope::pickle {

constexpr int maxDepth = 200;

enum class Kind : std::uint8_t {
    None,
    Bool,
    Int,
    BigInt,
    Float,
    String,
    Bytes,
    ByteArray,
    List,
    Tuple,
    Set,
    FrozenSet,
    Dict,       ///< Items alternate key and value.
    Global,     ///< Items: module and name.
    Call,       ///< Items: see ObjectPart.
    Instance,   ///< Like Call, but created by __new__.
    Persistent, ///< One item: a persistent id that the calling code resolves.
};

enum ObjectPart : std::uint8_t { Callable, Arguments, State, ListItems, DictItems, ObjectPartCount };

using Ref = std::uint32_t;
class Document;

/// A handle to one value in a Document. Accessing it as the wrong kind throws Error.
class Value {
public:
    Value(const Document &document, Ref ref, bool isSecondThread = false)
        : m_document(&document), m_ref(ref), m_isSecondThread(isSecondThread)
    {
    }

    /// Returns a handle with a separate work counter, so that a second thread can read the value and its items
    /// concurrently.
    Value forSecondThread() const { return {*m_document, m_ref, true}; }

    Ref getRef() const { return m_ref; }
    Kind getKind() const;
    bool isNone() const { return getKind() == Kind::None; }
    bool isObject() const { return getKind() == Kind::Call || getKind() == Kind::Instance; }

    /// Prefetches the value's node into the CPU cache.
    void prefetch() const;

    bool toBool() const;
    /// Accepts Python numbers and NumPy scalars.
    double toDouble() const;
    std::int64_t toInt() const;
    /// Returns all 64 bits of an integer, as needed for hashes.
    std::uint64_t toBits() const;
    /// None reads as empty.
    std::string_view toString() const;
    std::string_view toBytes() const;

    /// Raw item access, for any kind that has items.
    std::size_t getItemCount() const;
    Value getItem(std::size_t index) const;

    /// Returns the underlying dict: this value, the items of a dict subclass, or an object's attributes. None reads as
    /// empty.
    Value asDict() const;
    /// Returns the underlying list, tuple or set. None reads as empty, and so does {}, which old packs use for set().
    Value asSequence() const;
    /// None if the dict lacks the key.
    Value operator[](std::string_view key) const;
    /// Returns "module.name" of a Global or of an object's callable; otherwise an empty string.
    std::string getClassName() const;

    template <typename Visitor>
    void forEach(Visitor &&visitor) const
    {
        const Value sequence = asSequence();
        for (std::size_t i = 0, count = sequence.getItemCount(); i < count; ++i)
            visitor(sequence.getItem(i));
    }

    template <typename Visitor>
    void forEachPair(Visitor &&visitor) const
    {
        const Value dict = asDict();
        for (std::size_t i = 0, count = dict.getItemCount(); i + 1 < count; i += 2)
            visitor(dict.getItem(i), dict.getItem(i + 1));
    }

private:
    [[noreturn]] void throwTypeMismatch(const QString &expected) const;

    void consumeWorkBudget(std::size_t workUnits) const;

    const Document *m_document;
    Ref m_ref;
    bool m_isSecondThread;
};

/// The values of one pickle, stored in flat arrays. Parsed strings are views into the source bytes.
class Document {
public:
    static constexpr Ref none = 0;

    Document();
    /// Parses protocols 2 to 5. `consumedBytes` receives the length of the pickle, for files that contain several.
    static Document parse(const QByteArray &bytes, const Progress &progress = {}, qsizetype *consumedBytes = nullptr);
    QByteArray serialize(const Progress &progress = {}) const;

    Value getRoot() const { return {*this, m_root}; }
    Value operator[](Ref ref) const { return {*this, ref}; }
    /// Also discards the side-effect calls that belonged to the previous root.
    void setRoot(Ref root)
    {
        m_root = root;
        m_sideEffectCalls.clear();
    }

    /// Reserves capacity for `valueCount` additional values and `itemCount` additional container items.
    void reserve(std::size_t valueCount, std::size_t itemCount);

    static Ref getBoolean(bool value) { return value ? 2 : 1; }
    Ref addInteger(std::int64_t value);
    Ref addFloat(double value);
    Ref addString(std::string_view text) { return addBlob(Kind::String, text); }
    /// Returns a string value that is stored only once per distinct `text`. Intended for dict keys.
    Ref internString(std::string_view text);
    Ref addBlob(Kind kind, std::string_view bytes);
    Ref addContainer(Kind kind, std::span<const Ref> items = {});
    Ref addTuple(std::initializer_list<Ref> items) { return addContainer(Kind::Tuple, items); }
    Ref addDict(std::initializer_list<std::pair<std::string_view, Ref>> pairs = {});
    Ref addGlobal(std::string_view module, std::string_view name);
    Ref addObject(Kind kind, Ref callable, Ref arguments, Ref state = none);

    /// Marks a value that will be referenced more than once, so that it is serialized only once.
    Ref markShared(Ref ref)
    {
        m_nodes[ref].isShared = true;
        return ref;
    }

    void append(Ref container, std::span<const Ref> items);
    void append(Ref container, std::initializer_list<Ref> items) { append(container, std::span(items)); }
    void setItem(Ref container, std::size_t index, Ref item);
    /// Sets or adds `key`. Uses a linear search, so it is suitable only for small dicts.
    void setDictItem(Ref dict, std::string_view key, Ref value);

private:
    friend class Value;
    friend class Parser;
    friend class Writer;

    struct Node {
        Kind kind = Kind::None;
        bool isShared = false;         ///< Referenced more than once, so it needs a memo entry when serialized.
        bool isAdded = false;          ///< Its bytes are in m_addedChunks, not m_source.
        bool hasSpareCapacity = false; ///< Item capacity is `size` rounded up to a power of two.
        std::uint32_t size = 0;
        std::uint64_t payload = 0; ///< The numeric value, or the offset of the bytes or items.
    };

    Ref addNode(const Node &node);
    std::string_view getBytes(const Node &node) const;

    QByteArray m_source;
    /// Chunks with stable addresses. A payload holds the chunk index in its high 32 bits and the offset in its low 32
    /// bits.
    std::deque<std::string> m_addedChunks;
    std::vector<Node> m_nodes;
    std::vector<Ref> m_items;
    /// Calls whose result is discarded, such as those that dill emits to finalize a function.
    std::vector<Ref> m_sideEffectCalls;
    std::vector<std::pair<std::string, Ref>> m_internedStrings;
    Ref m_root = none;
    mutable std::array<std::uint64_t, 32> m_workCounters{}; ///< One counter per thread, on separate cache lines.
    std::uint64_t m_addedBytes = 0;
};

} // namespace catscope::pickle
