<document>
  <sentences docid="written_fv04">
    <amr id="written_fv04.1" order="1" speaker="tryingagain" />
    <amr id="written_fv04.2" order="2" speaker="tryingagain" />
    <amr id="written_fv04.3" order="3" speaker="tryingagain" />
    <amr id="written_fv04.4" order="4" speaker="tryingagain" />
    <amr id="written_fv04.5" order="5" speaker="Marge_quit08" />
    <amr id="written_fv04.6" order="6" speaker="Marge_quit08" />
    <amr id="written_fv04.7" order="7" speaker="Marge_quit08" />
    <amr id="written_fv04.8" order="8" speaker="Marge_quit08" />
    <amr id="written_fv04.9" order="9" speaker="tryingagain" />
    <amr id="written_fv04.10" order="10" speaker="vaper_joe" />
    <amr id="written_fv04.11" order="11" speaker="Marge_quit08" />
    <amr id="written_fv04.12" order="12" speaker="vaper_joe" />
    <amr id="written_fv04.13" order="13" speaker="vaper_joe" />
    <amr id="written_fv04.14" order="14" speaker="tryingagain" />
    <amr id="written_fv04.15" order="15" speaker="tryingagain" />
    <amr id="written_fv04.16" order="16" speaker="Marge_quit08" />
    <amr id="written_fv04.17" order="17" speaker="Marge_quit08" />
    <amr id="written_fv04.18" order="18" speaker="tryingagain" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv04.1" variable="i" concept="i" />
        <mention id="written_fv04.2" variable="i" concept="i" />
        <mention id="written_fv04.3" variable="i" concept="i" />
        <mention id="written_fv04.4" variable="i" concept="i" />
        <mention id="written_fv04.6" variable="y" concept="you" />
        <mention id="written_fv04.7" variable="y" concept="you" />
        <mention id="written_fv04.8" variable="y" concept="you" />
        <mention id="written_fv04.9" variable="i" concept="i" />
        <mention id="written_fv04.14" variable="i" concept="i" />
        <mention id="written_fv04.15" variable="i" concept="i" />
        <mention id="written_fv04.16" variable="y" concept="you" />
        <implicitrole id="written_fv04.17" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <implicitrole id="written_fv04.18" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv04.2" variable="p2" concept="person" />
        <mention id="written_fv04.17" variable="p" concept="person" />
        <mention id="written_fv04.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv04.3" variable="w2" concept="wish-01" />
        <mention id="written_fv04.5" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv04.4" variable="d" concept="doctor" />
        <mention id="written_fv04.7" variable="d" concept="doctor" />
        <mention id="written_fv04.8" variable="h" concept="he" />
        <mention id="written_fv04.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv04.4" variable="p" concept="product" />
        <implicitrole id="written_fv04.7" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv04.4" variable="s" concept="stop-01" />
        <mention id="written_fv04.7" variable="s" concept="stop-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv04.5" variable="i" concept="i" />
        <mention id="written_fv04.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv04.5" variable="t" concept="thing" />
        <mention id="written_fv04.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv04.10" variable="i" concept="i" />
        <mention id="written_fv04.12" variable="i" concept="i" />
        <mention id="written_fv04.13" variable="i" concept="i" />
        <mention id="written_fv04.13" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv04.10" variable="g2" concept="get-01" />
        <mention id="written_fv04.11" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv04.10" variable="c" concept="cigarette" />
        <mention id="written_fv04.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv04.15" variable="p" concept="person" />
        <implicitrole id="written_fv04.15" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv04.15" variable="t" concept="this" />
        <implicitrole id="written_fv04.15" parentvariable="a2" parentconcept="ask-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv04.15" variable="a" concept="and" />
        <mention id="written_fv04.16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fv04.17" variable="b" concept="buy-01" />
        <mention id="written_fv04.18" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
