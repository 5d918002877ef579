#include "app/cli/Commands.h"
#include "app/cli/Headless.h"
#include "core/analysis/Describe.h"
#include "core/analysis/FeatureScan.h"
#include "core/base/Platform.h"

namespace tilescope::cli {
namespace {

QString outline(const QVariantMap& map, const QString& indent)
{
    QStringList keys = map.keys();
    std::stable_sort(keys.begin(), keys.end(), [&](const QString& a, const QString& b) {
        const auto rank = [&](const QString& key) {
            return key == "source" || key == "file" ? 0 : key == "format" ? 1 : 2 + !map[key].toMap().isEmpty();
        };
        return rank(a) < rank(b);
    });
    QString text;
    for (const QString& key : keys) {
        const QVariant& value = map[key];
        const QString shown = key == "materials" ? QString::number(value.toList().size()) : displayText(value);
        if (!value.toMap().isEmpty())
            text += indent + printable(key) + ":\n" + outline(value.toMap(), indent + "  ");
        else if (!shown.isEmpty() && shown != "[]" && shown != "{}")
            text += indent + printable(key) + ": " + printable(shown) + '\n';
    }
    return text;
}

int info(const Arguments& arguments)
{
    Sources sources(arguments.network(), adoptMemoryBudget(0));
    ProblemLog log;
    bool hasErrors = false;
    QVariantList descriptions;
    for (const Target& target : targetsOf(arguments, sources)) {
        descriptions.append(named(target, describeSource(sources, target, [&](const Problem& problem) {
                                      hasErrors |= problem.severity == Problem::Severity::Error;
                                      log.add(problem);
                                  })));
    }
    if (arguments.isSet("json")) {
        print(toJsonText(descriptions.size() == 1 ? descriptions.first() : descriptions) + '\n');
    } else {
        for (const QVariant& description : descriptions)
            print(outline(description.toMap(), {}).toUtf8());
    }
    return hasErrors ? Incomplete : Complete;
}

} // namespace

Command infoCommand()
{
    return {"info", Tr::tr("Describes a tileset or a single tile file."), Arguments::Kind::Reading,
            QList<QCommandLineOption>{{"json", Tr::tr("Print JSON.")}} + Arguments::sourceOptions(), info};
}

} // namespace tilescope::cli
