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
    return datasets;
  }
}
