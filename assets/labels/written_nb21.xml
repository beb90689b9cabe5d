<document>
  <sentences docid="written_nb21">
    <amr id="written_nb21.1" order="1" />
    <amr id="written_nb21.2" order="2" />
    <amr id="written_nb21.3" order="3" />
    <amr id="written_nb21.4" order="4" />
    <amr id="written_nb21.5" order="5" />
    <amr id="written_nb21.6" order="6" />
    <amr id="written_nb21.7" order="7" />
    <amr id="written_nb21.8" order="8" />
    <amr id="written_nb21.9" order="9" />
    <amr id="written_nb21.10" order="10" />
    <amr id="written_nb21.11" order="11" />
    <amr id="written_nb21.12" order="12" />
    <amr id="written_nb21.13" order="13" />
    <amr id="written_nb21.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb21.1" variable="n" concept="novelist" />
        <mention id="written_nb21.2" variable="p" concept="person" />
        <mention id="written_nb21.3" variable="s" concept="she" />
        <implicitrole id="written_nb21.4" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="written_nb21.7" variable="p" concept="plaintiff" />
        <mention id="written_nb21.8" variable="p" concept="person" />
        <mention id="written_nb21.9" variable="s2" concept="she" />
        <mention id="written_nb21.9" variable="i2" concept="i" />
        <mention id="written_nb21.10" variable="p" concept="person" />
        <implicitrole id="written_nb21.11" parentvariable="s2" parentconcept="seek-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb21.1" variable="s" concept="suit-01" />
        <mention id="written_nb21.10" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb21.1" variable="s2" concept="service" />
        <mention id="written_nb21.2" variable="c" concept="company" />
        <mention id="written_nb21.9" variable="t" concept="they" />
        <mention id="written_nb21.11" variable="p" concept="person" />
        <mention id="written_nb21.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb21.1" variable="p" concept="person" />
        <mention id="written_nb21.5" variable="p" concept="person" />
        <mention id="written_nb21.6" variable="s" concept="she" />
        <mention id="written_nb21.7" variable="s" concept="she" />
        <implicitrole id="written_nb21.8" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb21.1" variable="f" concept="find-02" />
        <mention id="written_nb21.8" variable="j" concept="judge-01" />
        <mention id="written_nb21.11" variable="o" concept="outcome" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb21.1" variable="s4" concept="series" />
        <mention id="written_nb21.3" variable="s2" concept="show-04" />
        <mention id="written_nb21.12" variable="d" concept="drama" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb21.1" variable="b" concept="book" />
        <mention id="written_nb21.3" variable="m" concept="manuscript" />
        <mention id="written_nb21.4" variable="i" concept="it" />
        <mention id="written_nb21.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb21.3" variable="c" concept="claim-01" />
        <mention id="written_nb21.12" variable="a" concept="accusation" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb21.3" variable="p2" concept="person" />
        <mention id="written_nb21.4" variable="p" concept="person" />
        <mention id="written_nb21.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb21.12" variable="p" concept="person" />
        <mention id="written_nb21.13" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
