#include "core/base/huge_pages.h"
#include "core/serialization/pickle.h"
#include "core/serialization/pickle_opcodes.h"

#include <QtEndian>

namespace catscope::pickle {

class Parser {
public:
    explicit Parser(Document &document)
        : m_document(document), m_bytes(document.m_source.constData(), std::size_t(document.m_source.size())),
          m_maxValueCount(m_bytes.size() / 3 + 100000)
    {
    }

    std::size_t run(const Progress &progress)
    {
        if (m_bytes.empty() || Op(m_bytes.front()) != Op::Protocol)
            throw Error(Tr::tr("is not a pickle of protocol 2 to 5"));
        // Reserve more than packs need, to avoid reallocation. Unused pages are never touched.
        reserveWithHugePages(m_document.m_nodes, m_bytes.size() / 24);
        reserveWithHugePages(m_document.m_items, m_bytes.size() / 8);
        reserveWithHugePages(m_memo, m_bytes.size() / 24);
        std::size_t nextCheckPosition = 0;
        for (Op op = Op::Stop; (op = Op(readNumber<std::uint8_t>())) != Op::Stop;) {
            executeOpcode(op);
            if (m_position < nextCheckPosition)
                continue;
            nextCheckPosition = m_position + 65536;
            progress.report(m_position, m_bytes.size());
            if (m_document.m_nodes.size() > m_maxValueCount || m_stack.size() > m_maxValueCount ||
                m_memo.size() > m_maxValueCount)
                throwParseError(Tr::tr("far more values than a model of this size has"));
        }
        m_document.m_root = pop();
        return m_position;
    }

private:
    [[noreturn]] void throwParseError(const QString &reason) const
    {
        throw Error(Tr::tr("is damaged or cut off at byte %1: %2").arg(m_position).arg(reason));
    }

    std::string_view readBytes(std::uint64_t count)
    {
        if (count > m_bytes.size() - m_position)
            throwParseError(Tr::tr("the data ends too early"));
        m_position += count;
        return {m_bytes.data() + m_position - count, count};
    }

    template <typename T>
    T readNumber()
    {
        return qFromLittleEndian<T>(readBytes(sizeof(T)).data());
    }

    void push(Ref ref) { m_stack.push_back(ref); }
    std::size_t getStackBase() const { return m_marks.empty() ? 0 : m_marks.back(); }

    /// Returns the stack index of the first of the top `count` values.
    std::size_t getOperandStart(std::size_t count) const
    {
        if (m_stack.size() < getStackBase() + count)
            throwParseError(Tr::tr("an instruction lacks its operands"));
        return m_stack.size() - count;
    }

    Ref peekTop() const { return m_stack[getOperandStart(1)]; }

    Ref pop()
    {
        const Ref ref = peekTop();
        m_stack.pop_back();
        return ref;
    }

    std::size_t popMark()
    {
        if (m_marks.empty())
            throwParseError(Tr::tr("an instruction lacks its operands"));
        const std::size_t start = m_marks.back();
        m_marks.pop_back();
        return start;
    }

    Ref readBlob(Kind kind, std::uint64_t size)
    {
        const std::size_t start = m_position;
        const std::string_view bytes = readBytes(size);
        if (size > std::numeric_limits<std::uint32_t>::max())
            throwParseError(Tr::tr("one value is over the limit of 4 GiB"));
        if (kind == Kind::String && !QByteArrayView(bytes.data(), qsizetype(size)).isValidUtf8())
            throwParseError(Tr::tr("text is not valid UTF-8"));
        return m_document.addNode({.kind = kind, .size = std::uint32_t(size), .payload = start});
    }

    Ref readLine()
    {
        const Ref text = readBlob(Kind::String, m_bytes.find('\n', m_position) - m_position);
        readBytes(1);
        return text;
    }

    Ref readLongInteger(std::size_t size)
    {
        if (size > sizeof(std::int64_t))
            return readBlob(Kind::BigInt, size);
        const std::string_view bytes = readBytes(size);
        std::array<char, sizeof(std::int64_t)> signExtendedBytes{};
        signExtendedBytes.fill(size > 0 && (std::uint8_t(bytes.back()) & 0x80U) != 0 ? '\xFF' : '\0');
        std::ranges::copy(bytes, signExtendedBytes.begin());
        return m_document.addInteger(qFromLittleEndian<std::int64_t>(signExtendedBytes.data()));
    }

    void buildContainer(Kind kind, std::size_t start)
    {
        const Ref ref = m_document.addContainer(kind, std::span(m_stack).subspan(start));
        m_stack.resize(start);
        push(ref);
    }

    /// Moves the stack values from index `start` onward into the container just below them.
    void extendContainer(Kind kind, std::size_t start)
    {
        if (start <= getStackBase() || (kind == Kind::Dict && (m_stack.size() - start) % 2 != 0))
            throwParseError(Tr::tr("an instruction lacks its operands"));
        Value target = m_document[m_stack[start - 1]];
        if (target.isObject() && kind != Kind::Set) {
            const ObjectPart part = kind == Kind::Dict ? DictItems : ListItems;
            if (target.getItem(part).isNone())
                m_document.setItem(target.getRef(), part, m_document.addContainer(kind));
            target = target.getItem(part);
        }
        if (target.getKind() != kind)
            throwParseError(Tr::tr("items are added to something that cannot hold them"));
        m_document.append(target.getRef(), std::span(m_stack).subspan(start));
        m_stack.resize(start);
    }

    void makeObject(Kind kind)
    {
        const Ref arguments = pop();
        const Ref callable = pop();
        push(m_document.addObject(kind, callable, arguments));
    }

    void applyState()
    {
        const Ref state = pop();
        if (!m_document[peekTop()].isObject())
            throwParseError(Tr::tr("attributes are set on something that is not an object"));
        m_document.setItem(peekTop(), State, state);
    }

    void discardTop()
    {
        if (!m_marks.empty() && m_stack.size() == getStackBase())
            m_marks.pop_back();
        else if (const Ref ref = pop(); m_document[ref].getKind() == Kind::Call)
            m_document.m_sideEffectCalls.push_back(ref);
    }

    void storeMemo(std::size_t index)
    {
        // Python assigns memo indices sequentially. Rejecting gaps prevents a file from forcing a huge allocation.
        if (index > m_memo.size() + 1)
            throwParseError(Tr::tr("a reference is out of order"));
        if (index >= m_memo.size())
            m_memo.resize(index + 1);
        m_memo[index] = peekTop();
    }

    void pushShared(Ref ref) { push(m_document.markShared(ref)); }

    void loadMemo(std::size_t index)
    {
        if (index >= m_memo.size())
            throwParseError(Tr::tr("a reference leads nowhere"));
        pushShared(m_memo[index]);
    }

    void pushMark()
    {
        if (m_marks.size() >= maxDepth)
            throwParseError(Tr::tr("values are nested more than %1 deep").arg(maxDepth));
        m_marks.push_back(m_stack.size());
    }

    void executeOpcode(Op op)
    {
        switch (op) {
        case Op::Protocol: readBytes(1); break;
        case Op::Frame: readBytes(8); break;
        case Op::Mark: pushMark(); break;
        case Op::Pop: discardTop(); break;
        case Op::PopMark: m_stack.resize(popMark()); break;
        case Op::Dup: pushShared(peekTop()); break;
        case Op::Memoize: m_memo.push_back(peekTop()); break;
        case Op::Put1: storeMemo(readNumber<std::uint8_t>()); break;
        case Op::Put4: storeMemo(readNumber<std::uint32_t>()); break;
        case Op::Get1: loadMemo(readNumber<std::uint8_t>()); break;
        case Op::Get4: loadMemo(readNumber<std::uint32_t>()); break;
        case Op::None: push(Document::none); break;
        case Op::True: push(Document::getBoolean(true)); break;
        case Op::False: push(Document::getBoolean(false)); break;
        case Op::Int1: push(m_document.addInteger(readNumber<std::uint8_t>())); break;
        case Op::Int2: push(m_document.addInteger(readNumber<std::uint16_t>())); break;
        case Op::Int4: push(m_document.addInteger(readNumber<std::int32_t>())); break;
        case Op::Long1: push(readLongInteger(readNumber<std::uint8_t>())); break;
        case Op::Float: push(m_document.addFloat(qFromBigEndian<double>(readBytes(8).data()))); break;
        case Op::String1: push(readBlob(Kind::String, readNumber<std::uint8_t>())); break;
        case Op::String4: push(readBlob(Kind::String, readNumber<std::uint32_t>())); break;
        case Op::String8: push(readBlob(Kind::String, readNumber<std::uint64_t>())); break;
        case Op::Bytes1: push(readBlob(Kind::Bytes, readNumber<std::uint8_t>())); break;
        case Op::Bytes4: push(readBlob(Kind::Bytes, readNumber<std::uint32_t>())); break;
        case Op::Bytes8: push(readBlob(Kind::Bytes, readNumber<std::uint64_t>())); break;
        case Op::ByteArray8: push(readBlob(Kind::ByteArray, readNumber<std::uint64_t>())); break;
        case Op::EmptyDict: push(m_document.addContainer(Kind::Dict)); break;
        case Op::EmptyList: push(m_document.addContainer(Kind::List)); break;
        case Op::EmptySet: push(m_document.addContainer(Kind::Set)); break;
        case Op::EmptyTuple: push(m_document.addContainer(Kind::Tuple)); break;
        case Op::Tuple: buildContainer(Kind::Tuple, popMark()); break;
        case Op::Tuple1: buildContainer(Kind::Tuple, getOperandStart(1)); break;
        case Op::Tuple2: buildContainer(Kind::Tuple, getOperandStart(2)); break;
        case Op::Tuple3: buildContainer(Kind::Tuple, getOperandStart(3)); break;
        case Op::FrozenSet: buildContainer(Kind::FrozenSet, popMark()); break;
        case Op::PersistentId: buildContainer(Kind::Persistent, getOperandStart(1)); break;
        case Op::Append: extendContainer(Kind::List, getOperandStart(1)); break;
        case Op::Appends: extendContainer(Kind::List, popMark()); break;
        case Op::SetItem: extendContainer(Kind::Dict, getOperandStart(2)); break;
        case Op::SetItems: extendContainer(Kind::Dict, popMark()); break;
        case Op::AddItems: extendContainer(Kind::Set, popMark()); break;
        case Op::Global:
            push(readLine());
            push(readLine());
            [[fallthrough]];
        case Op::StackGlobal: buildContainer(Kind::Global, getOperandStart(2)); break;
        case Op::Reduce: makeObject(Kind::Call); break;
        case Op::NewObject: makeObject(Kind::Instance); break;
        case Op::Build: applyState(); break;
        default: throwParseError(Tr::tr("unknown instruction 0x%1").arg(int(op), 2, 16, QChar('0')));
        }
    }

    Document &m_document;
    std::string_view m_bytes;
    std::size_t m_maxValueCount;
    std::size_t m_position = 0;
    std::vector<Ref> m_stack;
    std::vector<std::size_t> m_marks;
    std::vector<Ref> m_memo;
};

Document Document::parse(const QByteArray &bytes, const Progress &progress, qsizetype *consumedBytes)
{
    Document document;
    document.m_source = bytes;
    const std::size_t length = Parser(document).run(progress);
    if (consumedBytes)
        *consumedBytes = qsizetype(length);
    return document;
}

} // namespace catscope::pickle
