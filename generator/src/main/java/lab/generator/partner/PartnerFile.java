package lab.generator.partner;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import lab.generator.partner.FaultSampler.Batch;
import lab.generator.random.SeededRandom;
import lab.generator.random.ShopData;
import lab.generator.write.DatasetSpec;
import lab.generator.write.DatasetWriter;
import lab.harness.data.PartnerKey;
import lab.harness.data.PartnerKey.Fault;

/**
 * One day's orders from the partner.
 *
 * @param sections the file from top to bottom; within a section, faults land at random
 * @param header the contract's columns, in the order that this file has them
 */
record PartnerFile(
    String name,
    long seed,
    ShopData shop,
    LocalDate deliveryDate,
    List<List<Batch>> sections,
    List<String> header)
    implements DatasetSpec {

  @Override
  public PartnerKey writeLines(DatasetWriter out) throws IOException {
    SeededRandom random = new SeededRandom(seed, name);
    int rows = sections.stream().mapToInt(FaultSampler::size).sum();
    PartnerRowMaker orders = new PartnerRowMaker(shop, random, deliveryDate, rows);
    int[] source = header.stream().mapToInt(PartnerRowMaker.COLUMNS::indexOf).toArray();

    out.line(String.join(",", header));
    PartnerKeyBuilder key = new PartnerKeyBuilder(out);
    for (List<Batch> section : sections) {
      FaultSampler sampler = new FaultSampler(section);
      while (!sampler.isEmpty()) {
        Set<Fault> faults = sampler.next(random);
        List<String> fields = orders.next(faults);
        key.add(fields, faults);
        StringJoiner line = new StringJoiner(",");
        for (int i = 0; i < fields.size(); i++) {
          line.add(fields.get(i < source.length ? source[i] : i));
        }
        out.line(line.toString());
      }
    }
    return key.build(deliveryDate, header);
  }
}
