#include "core/base/huge_pages.h"
#include "core/serialization/pickle.h"
#include "core/serialization/pickle_opcodes.h"

#include <QtEndian>

#include <bit>

namespace catscope::pickle {

/// Writes protocol 4. A value that is referenced more than once is written once, which preserves sharing and cycles.
class Writer {
public:
    Writer(const Document &document, const Progress &progress)
        : m_document(document), m_progress(progress), m_memo(document.m_nodes.size(), noMemoIndex)
    {
    }

    QByteArray run()
    {
        m_output.reserve(m_document.m_source.size() / 8 * 9 + qsizetype(m_document.m_addedBytes));
        adviseHugePages(m_output.data(), std::size_t(m_output.capacity()));
        writeOpcode(Op::Protocol, std::uint8_t(4));
        openFrame();
        writeValue(m_document.m_root, 0);
        for (const Ref call : m_document.m_sideEffectCalls) {
            writeValue(call, 0);
            writeOpcode(Op::Pop);
        }
        writeOpcode(Op::Stop);
        closeFrame();
        return std::move(m_output);
    }

private:
    using Node = Document::Node;
    static constexpr std::uint32_t noMemoIndex = std::numeric_limits<std::uint32_t>::max();

    void writeOpcode(Op op) { m_output.append(char(op)); }

    template <typename T>
    void writeOpcode(Op op, T number)
    {
        std::array<char, 1 + sizeof(T)> bytes{char(op)};
        qToLittleEndian(number, bytes.data() + 1);
        m_output.append(bytes.data(), qsizetype(bytes.size()));
    }

    // Without frames, Python reads the file a few bytes at a time.
    void openFrame()
    {
        writeOpcode(Op::Frame, std::uint64_t(0));
        m_frameStart = m_output.size();
    }

    void closeFrame()
    {
        qToLittleEndian(std::uint64_t(m_output.size() - m_frameStart), m_output.data() + m_frameStart - 8);
    }

    void writeBytes(const Node &node, Op shortOpcode, Op longOpcode)
    {
        if (node.size < 256)
            writeOpcode(shortOpcode, std::uint8_t(node.size));
        else
            writeOpcode(longOpcode, node.size);
        m_output.append(m_document.getBytes(node).data(), node.size);
    }

    void writeInteger(std::int64_t value)
    {
        if (std::in_range<std::uint8_t>(value))
            return writeOpcode(Op::Int1, std::uint8_t(value));
        if (std::in_range<std::int32_t>(value))
            return writeOpcode(Op::Int4, std::int32_t(value));
        writeOpcode(Op::Long1);
        writeOpcode(Op(sizeof(value)), value);
    }

    Ref getItemRef(const Node &node, std::size_t index) const { return m_document.m_items[node.payload + index]; }

    void writeItems(const Node &node, std::size_t beginIndex, std::size_t endIndex, int depth)
    {
        for (std::size_t i = beginIndex; i < endIndex; ++i)
            writeValue(getItemRef(node, i), depth + 1);
    }

    void writeBatches(const Node &node, Op addOpcode, int depth)
    {
        constexpr std::size_t batchSize = 2000;
        for (std::size_t beginIndex = 0; beginIndex < node.size; beginIndex += batchSize) {
            writeOpcode(Op::Mark);
            writeItems(node, beginIndex, std::min<std::size_t>(beginIndex + batchSize, node.size), depth);
            writeOpcode(addOpcode);
        }
    }

    void memoizeIfShared(Ref ref)
    {
        if (!m_document.m_nodes[ref].isShared)
            return;
        writeOpcode(Op::Memoize);
        m_memo[ref] = m_memoSize++;
    }

    /// Writes the opcodes that construct the value. They must precede any reference to it.
    void writeHead(const Node &node, int depth)
    {
        const auto writeItemsAndOpcode = [&](std::size_t count, Op op) {
            writeItems(node, 0, count, depth);
            writeOpcode(op);
        };
        switch (node.kind) {
        case Kind::None: return writeOpcode(Op::None);
        case Kind::Bool: return writeOpcode(node.payload != 0 ? Op::True : Op::False);
        case Kind::Int: return writeInteger(std::int64_t(node.payload));
        case Kind::BigInt: return writeBytes(node, Op::Long1, Op::Long1);
        case Kind::Float: return writeOpcode(Op::Float, qbswap(node.payload));
        case Kind::String: return writeBytes(node, Op::String1, Op::String4);
        case Kind::Bytes: return writeBytes(node, Op::Bytes1, Op::Bytes4);
        case Kind::ByteArray:
            writeOpcode(Op::ByteArray8, std::uint64_t(node.size));
            m_output.append(m_document.getBytes(node).data(), node.size);
            return;
        case Kind::List: return writeOpcode(Op::EmptyList);
        case Kind::Set: return writeOpcode(Op::EmptySet);
        case Kind::Dict: return writeOpcode(Op::EmptyDict);
        case Kind::Tuple:
        case Kind::FrozenSet:
            writeOpcode(Op::Mark);
            return writeItemsAndOpcode(node.size, node.kind == Kind::Tuple ? Op::Tuple : Op::FrozenSet);
        case Kind::Global: return writeItemsAndOpcode(2, Op::StackGlobal);
        case Kind::Call: return writeItemsAndOpcode(2, Op::Reduce);
        case Kind::Instance: return writeItemsAndOpcode(2, Op::NewObject);
        case Kind::Persistent: return writeItemsAndOpcode(1, Op::PersistentId);
        }
    }

    void writeContent(const Node &node, int depth)
    {
        if (node.kind == Kind::List || node.kind == Kind::Set || node.kind == Kind::Dict)
            writeBatches(node,
                         node.kind == Kind::List  ? Op::Appends
                         : node.kind == Kind::Set ? Op::AddItems
                                                  : Op::SetItems,
                         depth);
        if (node.kind != Kind::Call && node.kind != Kind::Instance)
            return;
        writeContent(m_document.m_nodes[getItemRef(node, ListItems)], depth);
        writeContent(m_document.m_nodes[getItemRef(node, DictItems)], depth);
        if (getItemRef(node, State) != Document::none) {
            writeValue(getItemRef(node, State), depth + 1);
            writeOpcode(Op::Build);
        }
    }

    void writeValue(Ref ref, int depth)
    {
        if (m_output.size() - m_frameStart > 65536) {
            closeFrame();
            openFrame();
            m_progress.report(m_output.size(), m_output.capacity());
        }
        if (const std::uint32_t index = m_memo[ref]; index != noMemoIndex)
            return index < 256 ? writeOpcode(Op::Get1, std::uint8_t(index)) : writeOpcode(Op::Get4, index);
        if (depth > maxDepth)
            throw Error(Tr::tr("values are nested more than %1 deep").arg(maxDepth));
        const Node &node = m_document.m_nodes[ref];
        writeHead(node, depth);
        if (m_memo[ref] != noMemoIndex) { // The value was already memoized through a cycle in its own items.
            writeOpcode(Op::Pop);
            return writeOpcode(Op::Get4, m_memo[ref]);
        }
        memoizeIfShared(ref);
        writeContent(node, depth);
    }

    const Document &m_document;
    const Progress &m_progress;
    std::vector<std::uint32_t> m_memo;
    std::uint32_t m_memoSize = 0;
    QByteArray m_output;
    qsizetype m_frameStart = 0;
};

QByteArray Document::serialize(const Progress &progress) const
{
    return Writer(*this, progress).run();
}

} // namespace catscope::pickle
