<document>
  <sentences docid="written_fq04">
    <amr id="written_fq04.1" order="1" speaker="tiredmom3" />
    <amr id="written_fq04.2" order="2" speaker="tiredmom3" />
    <amr id="written_fq04.3" order="3" speaker="tiredmom3" />
    <amr id="written_fq04.4" order="4" speaker="Bernard" />
    <amr id="written_fq04.5" order="5" speaker="Bernard" />
    <amr id="written_fq04.6" order="6" speaker="quietone" />
    <amr id="written_fq04.7" order="7" speaker="quietone" />
    <amr id="written_fq04.8" order="8" speaker="quietone" />
    <amr id="written_fq04.9" order="9" speaker="tiredmom3" />
    <amr id="written_fq04.10" order="10" speaker="tiredmom3" />
    <amr id="written_fq04.11" order="11" speaker="quietone" />
    <amr id="written_fq04.12" order="12" speaker="quietone" />
    <amr id="written_fq04.13" order="13" speaker="Bernard" />
    <amr id="written_fq04.14" order="14" speaker="quietone" />
    <amr id="written_fq04.15" order="15" speaker="tiredmom3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq04.1" variable="p" concept="person" />
        <implicitrole id="written_fq04.1" parentvariable="d" parentconcept="drop-out-04" argument="ARG0" />
        <mention id="written_fq04.2" variable="h" concept="he" />
        <implicitrole id="written_fq04.3" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <implicitrole id="written_fq04.4" parentvariable="c" parentconcept="change-01" argument="ARG1" />
        <mention id="written_fq04.9" variable="h" concept="he" />
        <mention id="written_fq04.10" variable="h" concept="he" />
        <mention id="written_fq04.13" variable="h2" concept="he" />
        <implicitrole id="written_fq04.15" parentvariable="s" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq04.1" variable="i" concept="i" />
        <mention id="written_fq04.3" variable="i" concept="i" />
        <mention id="written_fq04.4" variable="y" concept="you" />
        <mention id="written_fq04.6" variable="y" concept="you" />
        <mention id="written_fq04.9" variable="i" concept="i" />
        <mention id="written_fq04.10" variable="i" concept="i" />
        <mention id="written_fq04.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq04.3" variable="p" concept="person" />
        <mention id="written_fq04.4" variable="p" concept="person" />
        <mention id="written_fq04.15" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq04.3" variable="w2" concept="we" />
        <mention id="written_fq04.9" variable="w2" concept="we" />
        <mention id="written_fq04.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq04.3" variable="w" concept="want-01" />
        <implicitrole id="written_fq04.3" parentvariable="f" parentconcept="fight-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq04.6" variable="i" concept="i" />
        <mention id="written_fq04.7" variable="i" concept="i" />
        <mention id="written_fq04.8" variable="i2" concept="i" />
        <mention id="written_fq04.11" variable="i" concept="i" />
        <mention id="written_fq04.12" variable="i" concept="i" />
        <mention id="written_fq04.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq04.8" variable="d" concept="depression" />
        <mention id="written_fq04.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq04.9" variable="s" concept="something" />
        <mention id="written_fq04.9" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq04.11" variable="p" concept="person" />
        <implicitrole id="written_fq04.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fq04.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq04.11" variable="c" concept="car" />
        <implicitrole id="written_fq04.12" parentvariable="g" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq04.13" variable="h" concept="have-concession-91" />
        <mention id="written_fq04.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq04.15" variable="m2" concept="make-02" />
        <implicitrole id="written_fq04.15" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
