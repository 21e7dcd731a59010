#pragma once

#include "core/math/random.h"
#include "core/medication/gbert_training.h"
#include "core/medication/visit_source.h"
#include "tests/support/core/test.h"

namespace catscope::test {

/// Returns a synthetic visit table as CSV. Each of four diagnoses determines one drug. Odd-numbered patients also
/// receive A10BA02 at every visit, which is predictable only from their history.
inline QByteArray generateVisitTable(int patientCount = 150)
{
    const std::array<QByteArray, 4> diagnoses{"4019,Hypertension", "486,Pneumonia", "49390,Asthma",
                                              "311,<b>Depression</b>"};
    const std::array<QByteArray, 4> drugs{"C09AA02,Enalapril", "J01CA04,Amoxicillin", "R03AC02,Salbutamol",
                                          "N06AB06,Sertraline"};
    QByteArray table = "patient,visit,date,kind,code,description\n";
    Random random(1);
    for (int patient = 0; patient < patientCount; ++patient) {
        for (int visit = 1; visit <= 3; ++visit) {
            const QByteArray rowPrefix = u"p%1,v%2,2020-0%2-15,"_s.arg(patient).arg(visit).toUtf8();
            for (const std::size_t diagnosisIndex : {random.drawIndex(4), random.drawIndex(4)})
                table += rowPrefix + "diagnosis," + diagnoses.at(diagnosisIndex) + '\n' + rowPrefix + "drug," +
                         drugs.at(diagnosisIndex) + '\n';
            if (patient % 2 == 1)
                table += rowPrefix + "drug,A10BA02,Metformin\n";
        }
    }
    return table;
}

inline medication::Cohort parseCohortCsv(const QByteArray &table, medication::VisitSource source = {})
{
    const TemporaryDirectory directory;
    source.path = directory.writeFile("visits.csv", table);
    return readCohort(source, nullptr, nullptr);
}

inline medication::GBertTrainingOptions makeSmallTrainingOptions()
{
    return {.network{.hiddenSize = 96}, .roundCount = 1, .epochsPerPhase = 5};
}

} // namespace catscope::test
