package lab.generator;

import java.util.ArrayList;
import java.util.List;

/** Every dataset of the course. */
final class Datasets {
  private Datasets() {}

  static List<Dataset> of(Plan plan) {
    List<Dataset> datasets = new ArrayList<>();
    datasets.addAll(new RetailFiles(plan).all());
    datasets.addAll(new PartnerDeliveries(plan).all());
    Town town = Town.of(plan.seed());
    datasets.addAll(NotesFile.all(plan.seed(), town));
    datasets.addAll(InvoiceFile.all(plan.seed(), town));
    datasets.addAll(CustomerFile.all(plan.seed(), town));
    datasets.addAll(CorrectionFile.all(plan.seed(), town));
    datasets.addAll(MarketFile.all(plan.seed(), town));
    return datasets;
  }
}
