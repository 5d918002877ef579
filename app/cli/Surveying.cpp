#include "app/cli/Surveying.h"

#include "app/cli/Headless.h"
#include "core/base/Platform.h"

namespace tilescope::cli {

namespace {

std::shared_ptr<const Crs> surveyCrsOf(const Arguments& arguments)
{
    if (!arguments.isSet("crs"))
        return nullptr;
    const auto crs = Crs::create(arguments.value("crs"));
    if (!crs)
        throw UsageError{"--crs: " + crs.failure().message};
    if (!(*crs)->isGeographic() && !(*crs)->isProjected())
        arguments.reject("crs", Tr::tr("a projected, geographic or vertical system"));
    return *crs;
}

} // namespace

Surveying::Surveying(const Arguments& arguments)
    : m_arguments(arguments), m_sources(arguments.network(), adoptMemoryBudget(arguments.budget())),
      m_survey(m_sources, targetsOf(arguments.project().project, m_sources, true), surveyCrsOf(arguments))
{
    if (m_survey.crs && !m_survey.crs->caveat().isEmpty())
        sayWarning(m_survey.crs->caveat());
    m_survey.onProblem = [this](const Problem& problem) { m_log.add(problem); };
    m_survey.onProgress = [this](const QString& text) {
        m_line.show(text);
        return true;
    };
}

QList<QCommandLineOption> Surveying::options()
{
    const QList<QCommandLineOption> own{
        {"crs", Tr::tr("The system of x and y, and of the heights."), "CRS"},
        {"memory", Tr::tr("The budget for loaded tiles. The default is a quarter of the machine's memory."), "MB"}};
    return own + Arguments::sourceOptions();
}

std::vector<Target> Surveying::base()
{
    return targetsOf(m_arguments.projectOf({m_arguments.required("base")}).project, m_sources, true);
}

std::pair<dvec3, double> Surveying::lookout(const QString& option) const
{
    const QStringList words = m_arguments.required(option).split(',');
    dvec3 numbers(NAN);
    for (int index = 0; index < 3 && words.size() == 3; ++index) {
        bool isNumber = false;
        const double number = words[index].toDouble(&isNumber);
        numbers[index] = isNumber ? number : NAN;
    }
    if (!(std::abs(numbers.x) <= 360 && std::abs(numbers.y) <= 90 && numbers.z >= 0 && numbers.z <= 1e5))
        m_arguments.reject(option, "LON,LAT,ABOVE_SURFACE");
    return {wgs84::toCartesian({numbers.x, numbers.y}), numbers.z};
}

int Surveying::conclude(const Finding& finding)
{
    m_line.clear();
    m_log.summarize();
    QStringList parts;
    for (const auto& [name, value] : describe(finding))
        parts.append(name + ": " + value);
    if (finding.kind != Finding::Kind::Control && finding.kind != Finding::Kind::Volume &&
        finding.kind != Finding::Kind::Sight)
        say(parts.join("; "));
    if (finding.hasMissedFiles())
        sayError(Tr::tr("some heights may be wrong, because not every tile could be read"));
    return finding.hasMissedFiles() ? Incomplete : Complete;
}

} // namespace tilescope::cli
