<document>
  <sentences docid="written_fp04">
    <amr id="written_fp04.1" order="1" />
    <amr id="written_fp04.2" order="2" />
    <amr id="written_fp04.3" order="3" />
    <amr id="written_fp04.4" order="4" />
    <amr id="written_fp04.5" order="5" />
    <amr id="written_fp04.6" order="6" />
    <amr id="written_fp04.7" order="7" />
    <amr id="written_fp04.8" order="8" />
    <amr id="written_fp04.9" order="9" />
    <amr id="written_fp04.10" order="10" />
    <amr id="written_fp04.11" order="11" />
    <amr id="written_fp04.12" order="12" />
    <amr id="written_fp04.13" order="13" />
    <amr id="written_fp04.14" order="14" />
    <amr id="written_fp04.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp04.1" variable="w" concept="we" />
        <mention id="written_fp04.2" variable="w" concept="we" />
        <mention id="written_fp04.3" variable="w" concept="we" />
        <mention id="written_fp04.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp04.1" variable="h" concept="house" />
        <mention id="written_fp04.5" variable="h" concept="house" />
        <mention id="written_fp04.5" variable="h2" concept="house" />
        <implicitrole id="written_fp04.8" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_fp04.9" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp04.1" variable="b" concept="buy-01" />
        <mention id="written_fp04.8" variable="b" concept="buy-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp04.2" variable="i" concept="i" />
        <mention id="written_fp04.3" variable="i" concept="i" />
        <implicitrole id="written_fp04.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fp04.4" parentvariable="r" parentconcept="raise-03" argument="ARG1" />
        <mention id="written_fp04.5" variable="y" concept="you" />
        <mention id="written_fp04.8" variable="h" concept="he" />
        <mention id="written_fp04.8" variable="h2" concept="he" />
        <mention id="written_fp04.9" variable="h" concept="he" />
        <mention id="written_fp04.11" variable="y" concept="you" />
        <mention id="written_fp04.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp04.3" variable="b" concept="bank" />
        <implicitrole id="written_fp04.3" parentvariable="t2" parentconcept="talk-01" argument="ARG0" />
        <mention id="written_fp04.5" variable="t" concept="they" />
        <implicitrole id="written_fp04.5" parentvariable="g2" parentconcept="give-01" argument="ARG2" />
        <mention id="written_fp04.9" variable="p" concept="person" />
        <mention id="written_fp04.11" variable="t" concept="they" />
        <mention id="written_fp04.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp04.4" variable="p" concept="person" />
        <mention id="written_fp04.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp04.4" variable="w3" concept="walk-01" />
        <mention id="written_fp04.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp04.6" variable="h" concept="hand-01" />
        <implicitrole id="written_fp04.6" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_fp04.7" variable="i2" concept="it" />
        <mention id="written_fp04.7" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp04.14" variable="i2" concept="i" />
        <mention id="written_fp04.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp04.14" variable="d" concept="do-02" />
        <implicitrole id="written_fp04.15" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
