#include "core/corpus/corpus_files.h"
#include "core/medication/code_hierarchies.h"
#include "core/project/document_import.h"
#include "tests/support/core/synthetic_visits.h"

using namespace catscope;
using namespace catscope::medication;
using namespace catscope::test;

class VisitReadingTest : public QObject {
    Q_OBJECT

    /// "patient date diagnoses / drugs" for each visit.
    static QStringList formatCohortVisits(const Cohort &cohort)
    {
        QStringList lines;
        for (const Patient &patient : cohort.patients) {
            for (std::size_t i = 0; i < patient.visits.size(); ++i) {
                QStringList fields{patient.id, formatIsoDate(patient.timestamps[i])};
                for (const CodeKind kind : codeKinds) {
                    for (const int code : patient.visits[i][kind])
                        fields.append(cohort.codeLists[kind].codes[code].id);
                    fields += kind == Diagnosis ? QStringList{"/"} : QStringList();
                }
                lines.append(fields.join(' '));
            }
        }
        return lines;
    }

    static QByteArray makeTableWithDates(const QByteArray &first, const QByteArray &second)
    {
        return "patient,date,kind,code\np,\"" + second + "\",drug,B\np,\"" + first + "\",diagnosis,A\n";
    }

private slots:
    void testVisitTableDialectsParseIdentically()
    {
        const QStringList expected{"a 2020-01-31 4019 V10 / X", "a 2020-02-03 / Y", "b 2019-05-05 4019 /"};
        QCOMPARE(formatCohortVisits(parseCohortCsv(
                     "patient,visit,date,kind,code\na,9,2020-01-31,diagnosis,4019\na,9,2020-01-31,diagnosis,V10\n"
                     "a,9,2020-02-01,drug,X\na,1,2020-02-03,drug,Y\nb,1,2019-05-05,diagnosis,4019\n")),
                 expected);
        const Cohort dialectCohort = parseCohortCsv(
            "Visits of 2020\n\nCode;Kind;Subject ID;Date;Encounter\n4019;Dx;b;5.5.2019;1\ny;Medication;a;3.2.2020;1\n\n"
            "x;RX;a;1.2.2020;9\n v10 ;DIAGNOSIS;a;31.1.2020;9\n4019;dx;a;31.1.2020;9\n4019;dx;a;31.1.2020;9\n"
            "1;procedure;a;31.1.2020;9\n;drug;a;31.1.2020;9\n");
        QCOMPARE(formatCohortVisits(dialectCohort), expected);
        VERIFY_CONTAINS(dialectCohort.warnings.join('\n'), "neither “diagnosis” nor “drug”, left out: 1");
        VERIFY_CONTAINS(dialectCohort.warnings.join('\n'), "Drugs with no code, left out: 1");
    }

    void testCommonDateFormatsAreParsed()
    {
        const QList<std::pair<QByteArray, QByteArray>> dateFormats{
            {"2020-03-04T09:30:00Z", "2020/3/14 23:59"},
            {"04/03/2020", "14/03/2020"},
            {"3/4/2020 12:05 AM", "3/14/2020 1:05 PM"},
            {"4 March 2020", "14-Mar-2020"},
            {"March 4th, 2020", "MAR 14 2020"},
            {"20200304", "20200314"},
            {"43894", "43904.5"},
            {"2020-03-05 01:00+02:00", "2020-03-13 23:00:00.5-0200"}};
        for (const auto &[first, second] : dateFormats)
            QCOMPARE(formatCohortVisits(parseCohortCsv(makeTableWithDates(first, second))),
                     QStringList({"p 2020-03-04 A /", "p 2020-03-14 / B"}));
    }

    void testAmbiguousAndInvalidDatesAreRejected()
    {
        const QByteArray ambiguousTable = makeTableWithDates("04/03/2020", "01/05/2020");
        VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(ambiguousTable); }),
                        "visits.csv: the dates can be read with the day first or the month first");
        QCOMPARE(formatCohortVisits(
                     parseCohortCsv(ambiguousTable, {.codeOptions{.read{.dateOrder = DateOrder::MonthFirst}}})),
                 QStringList({"p 2020-01-05 / B", "p 2020-04-03 A /"}));
        VERIFY_CONTAINS(captureErrorMessage([] { parseCohortCsv(makeTableWithDates("13/03/2020", "03/13/2020")); }),
                        "line 3: this date has its day and month in another order");
        for (const char *invalidDate : {"4/3/20", "2020-02-30", "soon"})
            VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(makeTableWithDates(invalidDate, "2020-01-01")); }),
                            "visits.csv: line 3: the date cannot be read");
    }

    void testVisitTableAcceptsCustomColumns()
    {
        const QByteArray table = "who,visit,when,sort,what\np,1,2020-01-01,dx,A\np,2,2020-01-01,rx,B\n";
        VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(table); }), "no column is headed “patient”");
        QCOMPARE(formatCohortVisits(parseCohortCsv(table, {.columns{"who", "", "when", "sort", "what"}})),
                 QStringList{"p 2020-01-01 A / B"});
    }

    void testMimicImportMapsDrugsAndReportsSkippedRows()
    {
        const TemporaryDirectory directory;
        directory.writeFile("admissions.csv",
                            "subject_id,hadm_id,admittime\n1,20,2150-01-01 10:00:00\n1,10,2151-01-01 10:00:00\n");
        directory.writeFile("DIAGNOSES_ICD.csv",
                            "subject_id,hadm_id,icd_code,icd_version\n1,20,E8490,9\n1,10,E8490,10\n1,99,4019,9\n");
        directory.writeFile("d_icd_diagnoses.csv", "icd_code,icd_version,long_title\nE8490,9,Home accident\n");
        directory.writeFile("Prescriptions.csv",
                            "subject_id,hadm_id,starttime,drug,ndc\n1,20,2150-01-02 09:00:00,a,6494300\n"
                            "1,20,2150-01-02 11:00:00,b,00536338101\n1,10,2151-01-01,c,0\n1,10,2151-01-01,d,123\n");
        VisitSource source{directory.path()};
        source.codeOptions.drugMapPath =
            directory.writeFile("map.txt", "NDC\tATC4\n0006-4943-00\tJ07AL\n536338101\tA06AB\n536338101\tA06AG\n");
        const Cohort cohort = readCohort(source, nullptr, nullptr);
        QCOMPARE(formatCohortVisits(cohort),
                 QStringList({"1 2150-01-01 E8490 / A06AB A06AG J07AL", "1 2151-01-01 ICD10:E8490 /"}));
        QCOMPARE(cohort.codeLists[Diagnosis].codes[0].name, "Home accident");
        VERIFY_CONTAINS(cohort.warnings.join('\n'), "Rows of no known admission, left out: 1");
        VERIFY_CONTAINS(cohort.warnings.join('\n'), "as the map lacks them: 1 (00000000123)");
        source.codeOptions.isFirstDayOnly = true;
        QCOMPARE(formatCohortVisits(readCohort(source, nullptr, nullptr))[0], "1 2150-01-01 E8490 / J07AL");
    }

    void testIcd9AndAtcAncestorsAreDerivedFromCode()
    {
        QCOMPARE(getIcd9Ancestors("391.1"), QStringList({"391", "ICD-9 from 390", "ICD-9"}));
        QCOMPARE(getIcd9Ancestors("E8889"), QStringList({"E888", "ICD-9 from E880", "ICD-9"}));
        QCOMPARE(getIcd9Ancestors("V08"), QStringList({"ICD-9 from V07", "ICD-9"}));
        for (const char *nonIcd9Code : {"195662009", "0001", "V001", "I10", ""})
            QVERIFY(getIcd9Ancestors(nonIcd9Code).isEmpty());
        QCOMPARE(getAtcAncestors("N02BE"), QStringList({"N02B", "N02", "N", "ATC"}));
        const Cohort cohort = parseCohortCsv(generateVisitTable(5));
        QVERIFY(cohort.warnings.isEmpty());
        QCOMPARE(buildCodeGraph(cohort.codeLists[Drug]).ancestors[0].size(), 5U);
    }

    void testParentTableAllowsCyclesAndMissingCodes()
    {
        const TemporaryDirectory directory;
        const QByteArray table = "patient,date,kind,code\np,2020-01-01,dx,A\np,2020-01-01,dx,Z\np,2020-01-01,rx,B\n";
        const Cohort cohort = parseCohortCsv(
            table, {.hierarchySources{directory.writeFile("tree.csv", "code,parent\na,g\ng,h\nh,a\nq,r\n"), "none"}});
        QCOMPARE(buildCodeGraph(cohort.codeLists[Diagnosis]).ancestors, std::vector<std::vector<int>>({{2, 3}, {}}));
        QCOMPARE(cohort.warnings, QStringList{"Diagnosis codes kept with no place in a hierarchy: 1 (Z)"});
        VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(table, {.hierarchySources{"icd9", "none"}}); }),
                        "has none of the diagnosis codes");
    }

    void testCohortErrorsIncludeLimits()
    {
        QByteArray table = "patient,date,kind,code\np,2020-01-01,rx,B\n";
        for (std::size_t i = 0; i <= maxCodesPerVisit; ++i)
            table += "p,2020-01-01,dx,C" + QByteArray::number(i) + '\n';
        VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(table); }), "more than 500 codes of one kind");
        VERIFY_CONTAINS(captureErrorMessage([&] { parseCohortCsv(table, {.codeOptions{.minVisitCount = 2}}); }),
                        "no visit has a diagnosis. Diagnosis codes left out as too rare: 501");
    }

    void testProjectCohortExcludesNegatedAndRejectedEntities()
    {
        const Model &model = *getTestModel();
        const auto getFirstTypeId = [&](const char *cui) {
            return toQString(model.getTypes()[model.getConceptTypes(model.findConcept(QString(cui)))[0]].id);
        };
        Corpus corpus{{{}}};
        auto &documents = corpus.collections[0].documents = {
            makeAnnotatedDocument("p1_2020-02-01", "gout, fever",
                                  {{"gout", "EX025", Verdict::Correct}, {"fever", "EX033", Verdict::Unreviewed}}),
            makeAnnotatedDocument("p1 2020-01-01 letter", "no gout; cough, fever",
                                  {{"gout", "EX025", Verdict::Correct},
                                   {"cough", "EX037", Verdict::Correct},
                                   {"fever", "EX033", Verdict::Incorrect}}),
            makeAnnotatedDocument("loose", "gout", {{"gout", "EX025", Verdict::Correct}})};
        documents[1].annotations[0].metaAnnotations["Status"] = "Negated";
        const TemporaryDirectory directory;
        const auto project = Project::createInMemory();
        writeCorpus(corpus, directory.filePath("notes.json"));
        importDocuments(*project, {{directory.filePath("notes.json")}});

        VisitSource source{
            .projectOptions{.typeIds{QStringList{getFirstTypeId("EX025")}, QStringList{getFirstTypeId("EX033")}}}};
        const Cohort cohort = readCohort(source, project.get(), &model);
        QCOMPARE(formatCohortVisits(cohort), QStringList({"p1 2020-01-01 / EX037", "p1 2020-02-01 EX025 / EX033"}));
        VERIFY_CONTAINS(cohort.warnings.join('\n'),
                        "Negated mentions, left out: 1\nNotes with no patient and date, left out: 1");
        source.projectOptions.metadataTablePath =
            directory.writeFile("notes.csv", "name,MRN,date\nloose,q,2021-01-01\np1_2020-02-01,q,2019-01-01\n");
        QCOMPARE(formatCohortVisits(readCohort(source, project.get(), &model)),
                 QStringList({"q 2019-01-01 EX025 / EX033", "q 2021-01-01 EX025 /"}));
    }

    void testRowsWithSameDateFormOneVisit()
    {
        QCOMPARE(formatCohortVisits(parseCohortCsv(makeTableWithDates("2020-03-04 09:00", "2020-03-04 09:20"))),
                 QStringList{"p 2020-03-04 A / B"});
    }
};

CATSCOPE_TEST(VisitReadingTest)
#include "visit_reading_test.moc"
