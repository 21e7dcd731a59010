#pragma once

#include "core/linkers/encoder/encoder_training.h"
#include "tests/support/core/test.h"

namespace catscope::test {

/// Returns a CSV table of cardiology and neurology documents, none of which contains "MS".
QByteArray generateTopicDocumentsCsv();
inline const QString cardiologyText = u"The beat of the valve shows MS with a thrill."_s;
inline const QString neurologyText = u"The scan of the brain shows MS with tingling."_s;

/// Writes a randomly initialized BERT whose vocabulary covers those documents to `directory`, and returns its path.
QString writeTinyBert(const TemporaryDirectory &directory);
EncoderTrainingOptions makeTinyBertOptions(const TemporaryDirectory &directory, int stepCount);
/// Returns the test model after encoder training on generateTopicDocumentsCsv(), with the encoder linker selected.
ModelPtr trainTinyEncoderModel(const EncoderTrainingOptions &options, const EncoderStatusCallback &statusCallback = {},
                               const Progress &progress = {});

} // namespace catscope::test
