#include "core/io/text_input.h"
#include "core/pack/tables_reader.h"
#include "core/terminology/records.h"
#include "core/terminology/word_vectors.h"
#include "core/text/unicode.h"

#include <KCompressionDevice>
#include <QtEndian>

namespace catscope {
namespace {

bool isNumericField(std::string_view field)
{
    bool isValid = false;
    std::ignore = toByteArrayView(field).toDouble(&isValid);
    return isValid;
}

std::vector<std::string_view> splitVectorFields(std::string_view line)
{
    std::vector<std::string_view> words = splitString(line, line.contains('\t') ? '\t' : ' ');
    std::erase(words, std::string_view());
    return words;
}

class WordVectorReader {
public:
    WordVectorReader(const QString &path, ImportReport &report, const Progress &progress)
        : m_path(path), m_report(report), m_progress(progress)
    {
    }

    void readText()
    {
        TextInput input(m_path);
        for (std::string_view rawLine; !(rawLine = input.readRawLine()).empty();) {
            m_progress.report(input.getFractionRead(), 1);
            m_lineNumber = input.getLineNumber();
            const std::string_view line = trimWhitespace(rawLine);
            const std::vector<std::string_view> fields = splitVectorFields(line);
            const bool hasCounts = rawLine.contains('\t') && fields.size() <= 3;
            if (fields.empty() || (!hasCounts && m_rowCount == 0 && !m_declaredWordCount && readHeader(fields)))
                continue;
            ++m_rowCount;
            try {
                readTextRow(fields, hasCounts);
            } catch (const InvalidRowError &error) {
                m_report.addInvalid(ImportUnit::Line, error.getMessage(), getLocation());
            }
        }
    }

    void readBinary()
    {
        KCompressionDevice file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Tr::tr("cannot be read (%1)").arg(file.errorString()));
        const QByteArray header = file.readLine(100).trimmed();
        if (header.startsWith("\xBA\x16\x4F\x2F"))
            throw Error(Tr::tr("is a whole fastText model; use its .vec file"));
        if (!readHeader(splitVectorFields(header.toStdString())))
            throw Error(
                Tr::tr("does not start with the numbers of words and dimensions, as word2vec’s binary files do"));
        for (m_lineNumber = 1; m_rowCount < *m_declaredWordCount; ++m_lineNumber) {
            m_progress.report(m_rowCount, *m_declaredWordCount);
            QByteArray word;
            for (char c = 0; word.size() < 1000 && file.getChar(&c) && c != ' ';)
                word += c;
            const QByteArray bytes = file.read(qint64(m_dimensions) * qint64(sizeof(float)));
            if (std::size_t(bytes.size()) < m_dimensions * sizeof(float))
                break;
            std::vector<float> vector(m_dimensions);
            qFromLittleEndian<float>(bytes.constData(), qsizetype(m_dimensions), vector.data());
            ++m_rowCount;
            word = word.trimmed();
            if (word.isValidUtf8())
                withErrorContext(getLocation().position,
                                 [&] { addWord(toStringView(word), std::nullopt, std::move(vector)); });
            else
                countRow(RowCounter::UndecodableWord);
        }
    }

    std::vector<VocabularyWord> finish()
    {
        if (m_declaredWordCount && m_rowCount != *m_declaredWordCount)
            throw Error(Tr::tr("promises %L1 words but holds %L2; it may be cut off")
                            .arg(*m_declaredWordCount)
                            .arg(m_rowCount));
        if (m_words.empty())
            throw Error(Tr::tr("holds no word with a vector"));
        m_report.addRead(ImportUnit::Word, m_rowCount);
        m_counter.flush(m_report);
        return std::move(m_words);
    }

private:
    struct InvalidRowError : Error {
        using Error::Error;
    };

    ImportLocation getLocation() const { return ImportLocation::atRow(m_path, m_lineNumber); }
    void countRow(RowCounter::Reason reason)
    {
        m_counter.addRow(reason, [this] { return getLocation(); });
    }

    /// GloVe's files have tokens with spaces, and word2vec cuts long words off in the middle of a character.
    void readTextRow(Fields fields, bool hasCounts)
    {
        const bool hasWordWithSpaces =
            !hasCounts && fields.size() > 2 && (m_dimensions == 0 || fields.size() > m_dimensions + 1) &&
            (m_dimensions > 0
                 ? !isNumericField(fields[fields.size() - m_dimensions - 1])
                 : !isNumericField(fields[1]) && fields[1].find_first_of("0123456789") == std::string_view::npos);
        if (fields[0].contains('\0'))
            countRow(RowCounter::UndecodableWord);
        else if (hasWordWithSpaces)
            countRow(RowCounter::WordWithSpaces);
        else if (!hasCounts)
            addWord(fields[0], std::nullopt, parseVector(fields.subspan(1)));
        else if (fields.size() == 3)
            addWord(fields[0], parseCount(fields[1]), parseVector(splitVectorFields(fields[2])));
        else
            countRow(RowCounter::NoVector);
    }

    bool readHeader(Fields fields)
    {
        bool isNumber = false;
        const qint64 wordCount = fields.size() == 2 ? toByteArrayView(fields[0]).toLongLong(&isNumber) : 0;
        const uint dimensions = isNumber ? toByteArrayView(fields[1]).toUInt() : 0;
        if (dimensions == 0 || dimensions > maxDimensions)
            return false;
        m_declaredWordCount = wordCount;
        m_dimensions = dimensions;
        return true;
    }

    static std::int64_t parseCount(std::string_view field)
    {
        bool isNumber = false;
        const qint64 count = toByteArrayView(trimWhitespace(field)).toLongLong(&isNumber);
        if (!isNumber || count < 0 || count > qint64(1) << 52)
            throw InvalidRowError(Tr::tr("the word’s count is not a whole number"));
        return count;
    }

    static std::vector<float> parseVector(Fields fields)
    {
        std::vector<float> vector;
        vector.reserve(fields.size());
        for (const std::string_view field : fields) {
            bool isNumber = false;
            vector.push_back(float(toByteArrayView(field).toDouble(&isNumber)));
            if (!isNumber)
                throw InvalidRowError(Tr::tr("a vector holds something other than numbers with a decimal point"));
        }
        return vector;
    }

    void addWord(std::string_view word, std::optional<std::int64_t> count, std::vector<float> vector)
    {
        constexpr std::size_t maxWordCount = 10000000;
        if (m_dimensions == 0)
            m_dimensions = std::clamp<std::size_t>(vector.size(), 1, maxDimensions);
        if (vector.size() != m_dimensions)
            throw InvalidRowError(
                Tr::tr("the vector has %1 numbers where %2 are expected").arg(vector.size()).arg(m_dimensions));
        if (!std::ranges::all_of(vector, [](float value) { return std::isfinite(value); }))
            throw InvalidRowError(Tr::tr("a vector holds a number that is not finite"));
        if (m_words.size() == maxWordCount)
            throw Error(Tr::tr("there are more than the limit of %L1 words").arg(maxWordCount));
        // A zero vector would give MedCAT's maximum score to any mention near the word.
        if (std::ranges::count(vector, 0.0F) == std::ssize(vector))
            return countRow(RowCounter::NoVector);
        // Words are looked up in lower case. Files without counts are sorted by descending frequency, so counts are
        // estimated with Zipf's law.
        std::string key = count ? std::string(word) : unicode::toLowerCase(word);
        if (m_seenWords.intern(key) < m_words.size())
            return countRow(RowCounter::DuplicateWord);
        m_words.push_back({std::move(key), count.value_or(1 + 100000000 / m_rowCount), std::move(vector)});
    }

    const QString &m_path;
    ImportReport &m_report;
    RowCounter m_counter;
    const Progress &m_progress;
    qint64 m_lineNumber = 0;
    qint64 m_rowCount = 0;
    std::optional<qint64> m_declaredWordCount;
    std::size_t m_dimensions = 0;
    StringTable m_seenWords;
    std::vector<VocabularyWord> m_words;
};

} // namespace

std::vector<VocabularyWord> readWordVectors(const QString &path, const ReadOptions &options, const Progress &progress)
{
    return withErrorContext(path, [&] {
        WordVectorReader reader(path, *options.report, progress);
        getFormatSuffix(path) == "bin" ? reader.readBinary() : reader.readText();
        options.report->addRead(ImportUnit::File);
        return reader.finish();
    });
}

} // namespace catscope
