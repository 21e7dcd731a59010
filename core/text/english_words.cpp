#include "core/text/english_words.h"

#include "core/text/unicode.h"

#include <QString>

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>

namespace catscope {
namespace {

template <typename Value>
std::unordered_map<std::string_view, Value> buildWordMap(std::initializer_list<std::pair<Value, std::string_view>> rows)
{
    std::unordered_map<std::string_view, Value> values;
    for (const auto &[value, words] : rows) {
        for (const auto word : std::views::split(words, ' '))
            values.emplace(std::string_view(word), value);
    }
    return values;
}

std::string transliterateWord(std::string_view lowercase)
{
    constexpr std::array greekLetterNames{"alpha",   "beta", "gamma", "delta",  "epsilon", "zeta", "eta",
                                          "theta",   "iota", "kappa", "lambda", "mu",      "nu",   "xi",
                                          "omicron", "pi",   "rho",   "sigma",  "sigma",   "tau",  "upsilon",
                                          "phi",     "chi",  "psi",   "omega"};
    std::string folded;
    for (const char32_t c : QString::fromUtf8(lowercase.data(), qsizetype(lowercase.size()))
                                .normalized(QString::NormalizationForm_KD)
                                .toUcs4()) {
        if (c >= U'α' && c <= U'ω')
            folded += greekLetterNames.at(c - U'α');
        else if (c == U'œ' || c == U'æ' || c == U'ß' || c == U'ø')
            folded += c == U'œ' ? "oe" : c == U'æ' ? "ae" : c == U'ß' ? "ss" : "o";
        else if (QChar::isLetterOrNumber(c))
            folded += QString::fromUcs4(&c, 1).toStdString();
    }
    return folded;
}

} // namespace

WordClass classifyWord(std::string_view foldedWord)
{
    static const auto classes = buildWordMap<WordClass>({
        {WordClass::Function,
         "a an the of in on at to over along around is are was were be been appear appears appeared "
         "appearing seem seems look looks his her their its both also"},
        {WordClass::Modifier, "left right l r bilateral bilaterally sided mild mildly slight slightly somewhat very "
                              "moderate moderately severe severely marked markedly minimal minimally quite relatively "
                              "some subtle significant significantly"},
        {WordClass::Preposition, "with by for from after before during due as than into via that which who when while"},
        {WordClass::Conjunction, "and or nor"},
        {WordClass::Negation, "no not non without never neither denies denied negative normal normally but except"},
    });
    const auto entry = classes.find(foldedWord);
    return entry == classes.end() ? WordClass::Content : entry->second;
}

std::string foldWord(std::string_view lowercase)
{
    static const auto numbers = buildWordMap<std::string_view>({{"1", "first 1st"},
                                                                {"2", "second 2nd ii"},
                                                                {"3", "third 3rd iii"},
                                                                {"4", "fourth 4th iv"},
                                                                {"5", "fifth 5th"},
                                                                {"6", "sixth 6th vi"},
                                                                {"7", "seventh 7th vii"},
                                                                {"8", "eighth 8th viii"},
                                                                {"9", "ninth 9th ix"}});
    if (const auto number = numbers.find(lowercase); number != numbers.end())
        return std::string(number->second);
    if (std::ranges::any_of(lowercase, [](char c) { return std::uint8_t(c) >= 0x80; }))
        return transliterateWord(lowercase);
    std::string folded(lowercase);
    std::erase_if(folded, [](char c) { return !unicode::isAsciiAlphanumeric(char32_t(c)); });
    return folded;
}

} // namespace catscope
