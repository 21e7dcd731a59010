#include "core/base/cbor.h"
#include "core/linkers/combined/registration.h"
#include "core/pack/layout.h"
#include "core/pack/pack_reader.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class StoredModelValidationTest : public QObject {
    Q_OBJECT

    ModelPtr m_model;

    QString captureDeltaError(const std::function<void(QCborValue &)> &modifyDelta) const
    {
        QCborValue delta = QCborValue::fromCbor(ModelEditor::serializeDelta(*m_model, *getTestModel()));
        modifyDelta(delta);
        return captureErrorMessage([&] { ModelEditor::restoreVersion(*getTestModel(), {delta.toCbor()}); });
    }

    QString captureStateError(const std::function<void(QCborValue &)> &modifyState) const
    {
        QCborValue state = QCborValue::fromCbor(m_model->findLinkerState("combined")->getBytes());
        modifyState(state);
        ModelEditor editor(*m_model);
        editor.setLinkerState("combined", state.toCbor());
        return captureErrorMessage([&] { annotateText(editor.getWorkingCopy(), "gout"); });
    }

private slots:
    void initTestCase()
    {
        const Document document = makeAnnotatedDocument("n", "tender gout", {{"gout", "EX025", Verdict::Correct}});
        ModelEditor editor(*getTestModel());
        editor.setLinkerOptions(getTestModel()->getConfig().linkerOptions.withLinker(combinedLinkerId));
        trainModel(editor, {{}, {{{&document}, {}}}}, {});
        m_model = editor.commit("trained");
    }

    void testUnknownLinkerIdIsError()
    {
        VERIFY_CONTAINS(captureDeltaError([](QCborValue &delta) { delta["options"][0] = "oracle"; }),
                        "the linker “oracle” is unknown");
        PackFiles files(getTestPackPath());
        files.put(layout::extrasFile, R"({"format": 3, "linker": "oracle"})");
        VERIFY_CONTAINS(captureErrorMessage([&] { readPack(files, {}); }), "the linker “oracle” is unknown");
    }

    void testDeltaErrorNamesFieldValueAndExpectation()
    {
        VERIFY_CONTAINS(captureDeltaError([](QCborValue &delta) { delta["format"] = "new"; }),
                        "“format” is \"new\"; expected an integer");
        VERIFY_CONTAINS(captureDeltaError([](QCborValue &delta) { delta["training"][0][4] = 900; }),
                        "“training” is 900; expected a number from 0 to");
        VERIFY_CONTAINS(captureDeltaError([](QCborValue &delta) { delta["training"][0][3] = QByteArray(8, 0); }),
                        "“training.vectors” is of length 2; expected length");
    }

    void testLinkerStateErrorNamesFieldValueAndExpectation()
    {
        VERIFY_CONTAINS(captureStateError([](QCborValue &state) { state["ranker"]["examples"] = -1; }),
                        "combined: the stored model data is damaged: “examples” is -1; expected a number from 0 to");
        VERIFY_CONTAINS(captureStateError([](QCborValue &state) {
                            state["memory"]["counts"] = encodeNumbers(std::array{float(qQNaN())});
                        }),
                        "“counts” is nan");
    }
};

CATSCOPE_TEST(StoredModelValidationTest)
#include "stored_model_validation_test.moc"
