package lab.generator;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import lab.generator.FaultDeck.Batch;

/**
 * One day's orders from the partner.
 *
 * @param stretches the file from top to bottom; within a stretch, faults land at random
 * @param header the contract's columns, in the order that this file has them
 */
record PartnerDelivery(
    String name,
    long seed,
    Shop shop,
    LocalDate deliveryDate,
    List<List<Batch>> stretches,
    List<String> header)
    implements Dataset {

  @Override
  public void writeTo(DatasetWriter out) throws IOException {
    Dice dice = new Dice(seed, name);
    int rows = stretches.stream().mapToInt(FaultDeck::size).sum();
    PartnerRows orders = new PartnerRows(shop, dice, deliveryDate, rows);
    int[] source = header.stream().mapToInt(PartnerRows.COLUMNS::indexOf).toArray();
    out.answer("deliveryDate", deliveryDate.toString());
    out.answer("header", header);
    out.line(String.join(",", header));
    PartnerLedger ledger = new PartnerLedger(out);
    for (List<Batch> stretch : stretches) {
      FaultDeck deck = new FaultDeck(stretch);
      while (!deck.isEmpty()) {
        Set<Fault> faults = deck.deal(dice);
        List<String> fields = orders.next(faults);
        ledger.enter(fields, faults);
        StringJoiner line = new StringJoiner(",");
        for (int i = 0; i < fields.size(); i++) {
          line.add(fields.get(i < source.length ? source[i] : i));
        }
        out.line(line.toString());
      }
    }
    ledger.close();
  }
}
