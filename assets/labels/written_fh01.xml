<document>
  <sentences docid="written_fh01">
    <amr id="written_fh01.1" order="1" />
    <amr id="written_fh01.2" order="2" />
    <amr id="written_fh01.3" order="3" />
    <amr id="written_fh01.4" order="4" />
    <amr id="written_fh01.5" order="5" />
    <amr id="written_fh01.6" order="6" />
    <amr id="written_fh01.7" order="7" />
    <amr id="written_fh01.8" order="8" />
    <amr id="written_fh01.9" order="9" />
    <amr id="written_fh01.10" order="10" />
    <amr id="written_fh01.11" order="11" />
    <amr id="written_fh01.12" order="12" />
    <amr id="written_fh01.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fh01.1" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_fh01.2" variable="i2" concept="i" />
        <mention id="written_fh01.3" variable="i" concept="i" />
        <mention id="written_fh01.4" variable="i2" concept="i" />
        <implicitrole id="written_fh01.6" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fh01.7" variable="y" concept="you" />
        <mention id="written_fh01.8" variable="y" concept="you" />
        <mention id="written_fh01.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh01.1" variable="c" concept="car-make" />
        <mention id="written_fh01.2" variable="i" concept="it" />
        <mention id="written_fh01.4" variable="c" concept="car" />
        <mention id="written_fh01.6" variable="v" concept="vehicle" />
        <mention id="written_fh01.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh01.1" variable="p" concept="person" />
        <mention id="written_fh01.2" variable="h" concept="he" />
        <implicitrole id="written_fh01.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fh01.6" variable="h" concept="he" />
        <mention id="written_fh01.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh01.1" variable="g2" concept="gearbox" />
        <mention id="written_fh01.3" variable="i2" concept="it" />
        <implicitrole id="written_fh01.3" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_fh01.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh01.3" variable="m" concept="mechanic" />
        <mention id="written_fh01.4" variable="h" concept="he" />
        <mention id="written_fh01.7" variable="m" concept="man" />
        <implicitrole id="written_fh01.7" parentvariable="b" parentconcept="blame-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh01.4" variable="m" concept="monetary-quantity" />
        <mention id="written_fh01.8" variable="i" concept="it" />
        <mention id="written_fh01.10" variable="a" concept="amount" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh01.9" variable="d" concept="deposit-01" />
        <mention id="written_fh01.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh01.10" variable="c" concept="company" />
        <mention id="written_fh01.13" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
