<document>
  <sentences docid="written_te08">
    <amr id="written_te08.1" order="1" />
    <amr id="written_te08.2" order="2" />
    <amr id="written_te08.3" order="3" />
    <amr id="written_te08.4" order="4" />
    <amr id="written_te08.5" order="5" />
    <amr id="written_te08.6" order="6" />
    <amr id="written_te08.7" order="7" />
    <amr id="written_te08.8" order="8" />
    <amr id="written_te08.9" order="9" />
    <amr id="written_te08.10" order="10" />
    <amr id="written_te08.11" order="11" />
    <amr id="written_te08.12" order="12" />
    <amr id="written_te08.13" order="13" />
    <amr id="written_te08.14" order="14" />
    <amr id="written_te08.15" order="15" />
    <amr id="written_te08.16" order="16" />
    <amr id="written_te08.17" order="17" />
    <amr id="written_te08.18" order="18" />
    <amr id="written_te08.19" order="19" />
    <amr id="written_te08.20" order="20" />
    <amr id="written_te08.21" order="21" />
    <amr id="written_te08.22" order="22" />
    <amr id="written_te08.23" order="23" />
    <amr id="written_te08.24" order="24" />
    <amr id="written_te08.25" order="25" />
    <amr id="written_te08.26" order="26" />
    <amr id="written_te08.27" order="27" />
    <amr id="written_te08.28" order="28" />
    <amr id="written_te08.29" order="29" />
    <amr id="written_te08.30" order="30" />
    <amr id="written_te08.31" order="31" />
    <amr id="written_te08.32" order="32" />
    <amr id="written_te08.33" order="33" />
    <amr id="written_te08.34" order="34" />
    <amr id="written_te08.35" order="35" />
    <amr id="written_te08.36" order="36" />
    <amr id="written_te08.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te08.1" variable="c" concept="city" />
        <mention id="written_te08.2" variable="t" concept="town" />
        <mention id="written_te08.23" variable="p" concept="place" />
        <implicitrole id="written_te08.36" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te08.1" variable="b" concept="bath" />
        <implicitrole id="written_te08.1" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_te08.13" variable="e" concept="establishment" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te08.1" variable="i" concept="i" />
        <mention id="written_te08.7" variable="i" concept="i" />
        <mention id="written_te08.9" variable="i" concept="i" />
        <mention id="written_te08.12" variable="i" concept="i" />
        <mention id="written_te08.13" variable="i" concept="i" />
        <mention id="written_te08.14" variable="y" concept="you" />
        <implicitrole id="written_te08.15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_te08.16" variable="y" concept="you" />
        <mention id="written_te08.17" variable="y" concept="you" />
        <mention id="written_te08.18" variable="y" concept="you" />
        <mention id="written_te08.19" variable="i" concept="i" />
        <implicitrole id="written_te08.19" parentvariable="p" parentconcept="prescribe-02" argument="ARG2" />
        <mention id="written_te08.20" variable="i" concept="i" />
        <implicitrole id="written_te08.20" parentvariable="t" parentconcept="treat-03" argument="ARG1" />
        <mention id="written_te08.21" variable="i" concept="i" />
        <mention id="written_te08.22" variable="i" concept="i" />
        <mention id="written_te08.22" variable="i2" concept="i" />
        <mention id="written_te08.24" variable="i" concept="i" />
        <mention id="written_te08.27" variable="m" concept="man" />
        <mention id="written_te08.32" variable="i" concept="i" />
        <mention id="written_te08.33" variable="i" concept="i" />
        <mention id="written_te08.35" variable="i" concept="i" />
        <mention id="written_te08.36" variable="i" concept="i" />
        <mention id="written_te08.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te08.1" variable="p" concept="person" />
        <mention id="written_te08.9" variable="p2" concept="person" />
        <implicitrole id="written_te08.9" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="written_te08.35" variable="p" concept="person" />
        <implicitrole id="written_te08.35" parentvariable="c" parentconcept="cry-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te08.2" variable="s2" concept="spring" />
        <mention id="written_te08.5" variable="s" concept="source" />
        <mention id="written_te08.33" variable="f" concept="fountain" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te08.3" variable="w" concept="water" />
        <mention id="written_te08.4" variable="i" concept="it" />
        <implicitrole id="written_te08.6" parentvariable="s" parentconcept="sip-01" argument="ARG1" />
        <mention id="written_te08.28" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te08.4" variable="s" concept="stag" />
        <mention id="written_te08.4" variable="b" concept="beast" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te08.5" variable="p" concept="patient" />
        <mention id="written_te08.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te08.6" variable="c" concept="colonnade" />
        <mention id="written_te08.11" variable="g" concept="gallery" />
        <mention id="written_te08.34" variable="c2" concept="column" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te08.6" variable="o" concept="orchestra" />
        <implicitrole id="written_te08.11" parentvariable="c2" parentconcept="conduct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te08.7" variable="r" concept="rank" />
        <mention id="written_te08.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te08.10" variable="p" concept="person" />
        <mention id="written_te08.11" variable="h" concept="he" />
        <mention id="written_te08.21" variable="m" concept="man" />
        <mention id="written_te08.22" variable="h" concept="he" />
        <mention id="written_te08.23" variable="h" concept="he" />
        <mention id="written_te08.25" variable="m" concept="man" />
        <mention id="written_te08.26" variable="p" concept="person" />
        <mention id="written_te08.26" variable="i" concept="it" />
        <mention id="written_te08.27" variable="i" concept="i" />
        <mention id="written_te08.28" variable="i" concept="i" />
        <mention id="written_te08.29" variable="i" concept="i" />
        <mention id="written_te08.31" variable="i" concept="i" />
        <mention id="written_te08.32" variable="h" concept="he" />
        <mention id="written_te08.33" variable="h" concept="he" />
        <mention id="written_te08.34" variable="h" concept="he" />
        <implicitrole id="written_te08.34" parentvariable="r2" parentconcept="respect-01" argument="ARG1" />
        <mention id="written_te08.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te08.12" variable="a" concept="and" />
        <mention id="written_te08.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te08.13" variable="p" concept="physician" />
        <mention id="written_te08.14" variable="h" concept="he" />
        <mention id="written_te08.15" variable="d" concept="doctor" />
        <mention id="written_te08.17" variable="i" concept="i" />
        <implicitrole id="written_te08.17" parentvariable="h" parentconcept="hurt-01" argument="ARG0" />
        <mention id="written_te08.19" variable="h" concept="he" />
        <mention id="written_te08.30" variable="d" concept="doctor" />
        <mention id="written_te08.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te08.14" variable="p" concept="pain-01" />
        <mention id="written_te08.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te08.15" variable="n" concept="nowhere" />
        <mention id="written_te08.15" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te08.25" variable="g" concept="goose" />
        <mention id="written_te08.37" variable="g" concept="goose" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te08.29" variable="c" concept="city" />
        <mention id="written_te08.37" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te08.30" variable="t" concept="this" />
        <mention id="written_te08.32" variable="s2" concept="secret" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
