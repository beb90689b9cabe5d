<document>
  <sentences docid="written_na13">
    <amr id="written_na13.1" order="1" />
    <amr id="written_na13.2" order="2" />
    <amr id="written_na13.3" order="3" />
    <amr id="written_na13.4" order="4" />
    <amr id="written_na13.5" order="5" />
    <amr id="written_na13.6" order="6" />
    <amr id="written_na13.7" order="7" />
    <amr id="written_na13.8" order="8" />
    <amr id="written_na13.9" order="9" />
    <amr id="written_na13.10" order="10" />
    <amr id="written_na13.11" order="11" />
    <amr id="written_na13.12" order="12" />
    <amr id="written_na13.13" order="13" />
    <amr id="written_na13.14" order="14" />
    <amr id="written_na13.15" order="15" />
    <amr id="written_na13.16" order="16" />
    <amr id="written_na13.17" order="17" />
    <amr id="written_na13.18" order="18" />
    <amr id="written_na13.19" order="19" />
    <amr id="written_na13.20" order="20" />
    <amr id="written_na13.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na13.1" variable="i" concept="i" />
        <implicitrole id="written_na13.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_na13.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na13.2" variable="y" concept="you" />
        <implicitrole id="written_na13.3" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="written_na13.4" variable="y" concept="you" />
        <implicitrole id="written_na13.5" parentvariable="a" parentconcept="add-02" argument="ARG0" />
        <mention id="written_na13.6" variable="y" concept="you" />
        <implicitrole id="written_na13.7" parentvariable="c" parentconcept="cover-02" argument="ARG0" />
        <implicitrole id="written_na13.7" parentvariable="l" parentconcept="leave-12" argument="ARG0" />
        <mention id="written_na13.8" variable="y" concept="you" />
        <mention id="written_na13.9" variable="y" concept="you" />
        <implicitrole id="written_na13.10" parentvariable="d" parentconcept="divide-02" argument="ARG0" />
        <mention id="written_na13.11" variable="y" concept="you" />
        <mention id="written_na13.12" variable="y" concept="you" />
        <mention id="written_na13.13" variable="y" concept="you" />
        <mention id="written_na13.14" variable="y" concept="you" />
        <mention id="written_na13.15" variable="y" concept="you" />
        <implicitrole id="written_na13.16" parentvariable="f" parentconcept="flip-01" argument="ARG0" />
        <implicitrole id="written_na13.16" parentvariable="c" parentconcept="cook-01" argument="ARG0" />
        <implicitrole id="written_na13.17" parentvariable="b" parentconcept="brush-01" argument="ARG0" />
        <implicitrole id="written_na13.17" parentvariable="w" parentconcept="wrap-01" argument="ARG0" />
        <mention id="written_na13.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na13.2" variable="b" concept="bowl" />
        <mention id="written_na13.7" variable="b" concept="bowl" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na13.4" variable="d" concept="dough" />
        <mention id="written_na13.5" variable="i" concept="it" />
        <implicitrole id="written_na13.6" parentvariable="k" parentconcept="knead-01" argument="ARG1" />
        <implicitrole id="written_na13.7" parentvariable="c" parentconcept="cover-02" argument="ARG1" />
        <mention id="written_na13.10" variable="d2" concept="dough" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na13.8" variable="b" concept="butter" />
        <mention id="written_na13.9" variable="m" concept="mixture" />
        <mention id="written_na13.17" variable="b2" concept="butter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na13.10" variable="b" concept="ball" />
        <mention id="written_na13.11" variable="t" concept="they" />
        <mention id="written_na13.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na13.13" variable="s" concept="skillet" />
        <mention id="written_na13.15" variable="p" concept="pan" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na13.15" variable="r" concept="round" />
        <mention id="written_na13.16" variable="i" concept="it" />
        <implicitrole id="written_na13.17" parentvariable="b" parentconcept="brush-01" argument="ARG1" />
        <implicitrole id="written_na13.17" parentvariable="w" parentconcept="wrap-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na13.15" variable="b" concept="bubble" />
        <mention id="written_na13.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na13.17" variable="c" concept="cloth" />
        <mention id="written_na13.18" variable="c2" concept="cloth" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na13.18" variable="t" concept="thing" />
        <implicitrole id="written_na13.18" parentvariable="a" parentconcept="add-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na13.19" variable="p" concept="person" />
        <mention id="written_na13.19" variable="p2" concept="person" />
        <mention id="written_na13.20" variable="s" concept="she" />
        <mention id="written_na13.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na13.19" variable="w2" concept="work-09" />
        <mention id="written_na13.20" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
