#pragma once

#include "core/corpus/corpus_import.h"

namespace catscope {

/// Reads every known variant of MedCATtrainer's JSON export.
void readTrainerJson(CorpusImport &corpusImport);

enum class TrainerRecordPolicy : std::uint8_t {
    /// In a corpus that was read from an export, an unmodified record that has a user is written back unchanged.
    PreserveOriginals,
    Normalize
};

/// Every other record gets all the fields that MedCATtrainer's upload requires.
QByteArray toTrainerJson(const Corpus &corpus, TrainerRecordPolicy policy);

} // namespace catscope
