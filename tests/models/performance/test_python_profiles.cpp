#include "models/formats/profiles/python_profile.h"
#include "models/sources/local/local_source.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

using Frame = PythonProfile::Frame;

/// Of PyTorch under Python 3.12, with a second thread at work, which garbles the times of calls.
PythonProfile recorded(const QString& phase) {
    return readPythonProfile(LocalSource(), dataPath("python-profiles/" + phase + "-3.12.prof")).value();
}

void addOwnTimes(const Frame& parent, std::map<PythonProfile::Function, double>& seconds) {
    for (const Frame& frame : parent.children) {
        seconds[frame.function] += frame.seconds;
        seconds[parent.function] -= frame.seconds;
        addOwnTimes(frame, seconds);
    }
}

QStringList widestStack(const Frame& parent) {
    const auto widest = std::ranges::max_element(parent.children, {}, &Frame::seconds);
    return widest == parent.children.end() ? QStringList()
                                           : QStringList{widest->function.name} + widestStack(*widest);
}

} // namespace

class TestPythonProfiles : public QObject {
    Q_OBJECT

private slots:
    void theFlameGraphAgreesWithTheTable() {
        PythonProfile sum = recorded("backward");
        sum.add(recorded("forward"));
        for (const PythonProfile& profile : {recorded("backward"), recorded("forward"), sum}) {
            std::map<PythonProfile::Function, double> drawn;
            addOwnTimes(profile.root, drawn);
            double total = 0;
            for (const auto& [function, cost] : profile.costs) {
                total += cost.ownSeconds;
                QVERIFY2(std::abs(drawn[function] - cost.ownSeconds) < 1e-9, qPrintable(function.name));
            }
            QCOMPARE(profile.root.seconds, total);
        }
    }

    void callsThatLostTheirTimeStayUnderTheirCallers() {
        QCOMPARE(widestStack(recorded("backward").root),
                 (QStringList{"inner", "_fn", "wrapped", "timed", "__next__", "_next_data", "fetch",
                              "__getitem__", "<built-in method time.sleep>"}));
    }
};

STEPWATCH_SUITE(TestPythonProfiles)
#include "test_python_profiles.moc"
