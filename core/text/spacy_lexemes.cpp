#include "core/text/spacy_lexemes.h"

#include "core/base/string_table.h"
#include "core/text/unicode.h"

#include <QtEndian>

namespace catscope::spacy {
namespace {

std::vector<std::string_view> splitOnSpaces(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < text.size(); start += words.back().size() + 1)
        words.push_back(text.substr(start, text.find(' ', start) - start));
    return words;
}

/// MurmurHash64A with the seed 1, which no packaged library has.
std::uint64_t computeMurmurHash64A(std::string_view bytes)
{
    constexpr std::uint64_t factor = 0xC6A4A7935BD1E995;
    const auto xorShift = [](std::uint64_t value) { return value ^ value >> 47U; };
    std::uint64_t hash = 1 ^ (bytes.size() * factor);
    for (; bytes.size() >= 8; bytes.remove_prefix(8))
        hash = (hash ^ xorShift(qFromLittleEndian<std::uint64_t>(bytes.data()) * factor) * factor) * factor;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        hash ^= std::uint64_t(std::uint8_t(bytes[i])) << 8 * i;
    return xorShift(xorShift(bytes.empty() ? hash : hash * factor) * factor);
}

/// The built-in spaCy symbols that can occur as a token. Each addSymbols() call lists a run of consecutive IDs.
struct SymbolTable {
    SymbolTable()
    {
        addSymbols(64, "ID ORTH LOWER NORM SHAPE PREFIX SUFFIX LENGTH CLUSTER LEMMA POS TAG DEP ENT_IOB ENT_TYPE HEAD "
                       "SENT_START SPACY PROB LANG "
                       "ADJ ADP ADV AUX CONJ CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X EOL SPACE");
        addSymbols(
            380, "PERSON NORP FACILITY ORG GPE LOC PRODUCT EVENT WORK_OF_ART LANGUAGE LAW DATE TIME PERCENT MONEY "
                 "QUANTITY ORDINAL CARDINAL "
                 "acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj cop csubj csubjpass dep "
                 "det dobj expl hmod hyph "
                 "infmod intj iobj mark meta neg nmod nn npadvmod nsubj nsubjpass num number oprd obj obl parataxis "
                 "partmod pcomp pobj poss "
                 "possessive preconj prep prt punct quantmod relcl rcmod root xcomp acl ENT_KB_ID MORPH ENT_ID IDX _");
    }

    void addSymbols(std::uint64_t nextId, std::string_view symbolNames)
    {
        for (const std::string_view word : splitOnSpaces(symbolNames)) {
            names.intern(word);
            ids.push_back(nextId++);
        }
    }

    StringTable names;
    std::vector<std::uint64_t> ids;
};

} // namespace

void tokenizeText(std::string_view text, bool keepsDiacritics, std::vector<Span> &tokens)
{
    tokens.clear();
    bool isInWord = false;
    bool isAfterSpace = true;
    for (std::size_t position = 0; position < text.size();) {
        const int start = int(position);
        const char32_t c = unicode::decodeNextCodePoint(text, position);
        const bool isWordCharacter = unicode::isAsciiAlphanumeric(c) || c == '@' ||
                                     (keepsDiacritics && c >= U'À' && c <= U'ÿ' && c != U'×' && c != U'÷');
        if (isWordCharacter && isInWord)
            tokens.back().end = int(position);
        else if (c != ' ' || isAfterSpace)
            tokens.push_back({start, int(position)});
        isInWord = isWordCharacter;
        isAfterSpace = !isWordCharacter && unicode::isSpace(c);
    }
}

std::uint64_t computeStringId(std::string_view text)
{
    static const SymbolTable symbols;
    const std::uint32_t symbol = symbols.names.find(text);
    return text.empty() ? 0 : symbol != noId ? symbols.ids[symbol] : computeMurmurHash64A(text);
}

std::string computeWordShape(std::string_view word)
{
    if (unicode::countCodePoints(word) >= 100)
        return "LONG";
    std::string wordShape;
    std::string_view previousShapeCharacter;
    int repeatCount = 0;
    for (std::size_t position = 0; position < word.size();) {
        const std::size_t start = position;
        const char32_t c = unicode::decodeNextCodePoint(word, position);
        const std::string_view shapeCharacter = QChar::isLetter(c)          ? (QChar::isUpper(c) ? "X" : "x")
                                                : QChar::digitValue(c) >= 0 ? "d"
                                                                            : word.substr(start, position - start);
        repeatCount = std::exchange(previousShapeCharacter, shapeCharacter) == shapeCharacter ? repeatCount + 1 : 0;
        if (repeatCount < 4)
            wordShape += shapeCharacter;
    }
    return wordShape;
}

std::string getBaseNorm(std::string_view word)
{
    constexpr std::array<std::pair<std::u32string_view, std::string_view>, 11> norms{{{U"’‘´`", "'"},
                                                                                      {U"”“„»«", "\""},
                                                                                      {U"？", "?"},
                                                                                      {U"！", "!"},
                                                                                      {U"，", ","},
                                                                                      {U"；", ";"},
                                                                                      {U"：", ":"},
                                                                                      {U"。।", "."},
                                                                                      {U"…", "..."},
                                                                                      {U"—–", "-"},
                                                                                      {U"€£¥฿₺₹৳₩₣", "$"}}};
    std::size_t end = 0;
    const char32_t firstCharacter = unicode::decodeNextCodePoint(word, end);
    for (const auto &[characters, norm] : norms) {
        if (end == word.size() && characters.find(firstCharacter) != std::u32string_view::npos)
            return std::string(norm);
    }
    return unicode::toLowerCase(word);
}

// spaCy's list (Explosion, MIT licence), which models do not carry; without the entries that MedCAT's tokenizer splits.
const std::vector<std::string_view> &getEnglishStopWords()
{
    static const auto words = splitOnSpaces(
        "a about above across after afterwards again against all almost alone along already also although always am "
        "among amongst amount an and another any anyhow anyone anything anyway anywhere are around as at back be "
        "became because become becomes becoming been before beforehand behind being below beside besides between "
        "beyond both bottom but by ca call can cannot could did do does doing done down due during each eight either "
        "eleven else elsewhere empty enough even ever every everyone everything everywhere except few fifteen fifty "
        "first five for former formerly forty four from front full further get give go had has have he hence her here "
        "hereafter hereby herein hereupon hers herself him himself his how however hundred i if in indeed into is it "
        "its itself just keep last latter latterly least less made make many may me meanwhile might mine more "
        "moreover most mostly move much must my myself name namely neither never nevertheless next nine no nobody "
        "none noone nor not nothing now nowhere of off often on once one only onto or other others otherwise our ours "
        "ourselves out over own part per perhaps please put quite rather re really regarding same say see seem seemed "
        "seeming seems serious several she should show side since six sixty so some somehow someone something "
        "sometime sometimes somewhere still such take ten than that the their them themselves then thence there "
        "thereafter thereby therefore therein thereupon these they third this those though three through throughout "
        "thru thus to together too top toward towards twelve twenty two under unless until up upon us used using "
        "various very via was we well were what whatever when whence whenever where whereafter whereas whereby "
        "wherein whereupon wherever whether which while whither who whoever whole whom whose why will with within "
        "without would yet you your yours yourself yourselves");
    return words;
}

} // namespace catscope::spacy
