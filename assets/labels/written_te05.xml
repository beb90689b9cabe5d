<document>
  <sentences docid="written_te05">
    <amr id="written_te05.1" order="1" />
    <amr id="written_te05.2" order="2" />
    <amr id="written_te05.3" order="3" />
    <amr id="written_te05.4" order="4" />
    <amr id="written_te05.5" order="5" />
    <amr id="written_te05.6" order="6" />
    <amr id="written_te05.7" order="7" />
    <amr id="written_te05.8" order="8" />
    <amr id="written_te05.9" order="9" />
    <amr id="written_te05.10" order="10" />
    <amr id="written_te05.11" order="11" />
    <amr id="written_te05.12" order="12" />
    <amr id="written_te05.13" order="13" />
    <amr id="written_te05.14" order="14" />
    <amr id="written_te05.15" order="15" />
    <amr id="written_te05.16" order="16" />
    <amr id="written_te05.17" order="17" />
    <amr id="written_te05.18" order="18" />
    <amr id="written_te05.19" order="19" />
    <amr id="written_te05.20" order="20" />
    <amr id="written_te05.21" order="21" />
    <amr id="written_te05.22" order="22" />
    <amr id="written_te05.23" order="23" />
    <amr id="written_te05.24" order="24" />
    <amr id="written_te05.25" order="25" />
    <amr id="written_te05.26" order="26" />
    <amr id="written_te05.27" order="27" />
    <amr id="written_te05.28" order="28" />
    <amr id="written_te05.29" order="29" />
    <amr id="written_te05.30" order="30" />
    <amr id="written_te05.31" order="31" />
    <amr id="written_te05.32" order="32" />
    <amr id="written_te05.33" order="33" />
    <amr id="written_te05.34" order="34" />
    <amr id="written_te05.35" order="35" />
    <amr id="written_te05.36" order="36" />
    <amr id="written_te05.37" order="37" />
    <amr id="written_te05.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te05.1" variable="i" concept="i" />
        <mention id="written_te05.7" variable="i" concept="i" />
        <mention id="written_te05.7" variable="i2" concept="i" />
        <implicitrole id="written_te05.7" parentvariable="w2" parentconcept="wish-01" argument="ARG2" />
        <mention id="written_te05.9" variable="s2" concept="señor" />
        <mention id="written_te05.15" variable="i" concept="i" />
        <mention id="written_te05.17" variable="i" concept="i" />
        <mention id="written_te05.18" variable="i" concept="i" />
        <mention id="written_te05.20" variable="i" concept="i" />
        <mention id="written_te05.24" variable="y" concept="you" />
        <mention id="written_te05.25" variable="i" concept="i" />
        <mention id="written_te05.27" variable="i" concept="i" />
        <mention id="written_te05.28" variable="i" concept="i" />
        <mention id="written_te05.29" variable="i" concept="i" />
        <mention id="written_te05.33" variable="i" concept="i" />
        <implicitrole id="written_te05.34" parentvariable="a" parentconcept="accept-01" argument="ARG2" />
        <mention id="written_te05.35" variable="i" concept="i" />
        <mention id="written_te05.36" variable="i" concept="i" />
        <mention id="written_te05.37" variable="i" concept="i" />
        <mention id="written_te05.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te05.1" variable="c" concept="city" />
        <mention id="written_te05.2" variable="p" concept="place" />
        <mention id="written_te05.3" variable="i" concept="it" />
        <implicitrole id="written_te05.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_te05.5" variable="t2" concept="town" />
        <mention id="written_te05.31" variable="h" concept="here" />
        <mention id="written_te05.38" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te05.1" variable="s" concept="stop-01" />
        <mention id="written_te05.1" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te05.1" variable="a4" concept="axle" />
        <implicitrole id="written_te05.37" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te05.2" variable="n" concept="nitrate" />
        <mention id="written_te05.4" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te05.3" variable="h2" concept="house" />
        <mention id="written_te05.8" variable="t" concept="theater" />
        <mention id="written_te05.9" variable="h2" concept="house" />
        <mention id="written_te05.10" variable="e" concept="establishment" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te05.4" variable="e" concept="everybody" />
        <mention id="written_te05.5" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te05.4" variable="l" concept="leave-11" />
        <mention id="written_te05.5" variable="l" concept="leave-11" />
        <mention id="written_te05.11" variable="e" concept="exodus" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te05.7" variable="s3" concept="somebody" />
        <mention id="written_te05.8" variable="m" concept="man" />
        <mention id="written_te05.8" variable="i" concept="it" />
        <mention id="written_te05.9" variable="i" concept="i" />
        <mention id="written_te05.10" variable="h" concept="he" />
        <mention id="written_te05.11" variable="h" concept="he" />
        <mention id="written_te05.12" variable="y" concept="you" />
        <mention id="written_te05.14" variable="h" concept="he" />
        <mention id="written_te05.15" variable="h" concept="he" />
        <mention id="written_te05.16" variable="h" concept="he" />
        <mention id="written_te05.17" variable="h" concept="he" />
        <mention id="written_te05.18" variable="h" concept="he" />
        <mention id="written_te05.22" variable="m" concept="man" />
        <implicitrole id="written_te05.23" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_te05.26" variable="h" concept="he" />
        <mention id="written_te05.29" variable="h" concept="he" />
        <mention id="written_te05.30" variable="i" concept="i" />
        <mention id="written_te05.31" variable="i" concept="i" />
        <mention id="written_te05.33" variable="h2" concept="he" />
        <mention id="written_te05.34" variable="h" concept="he" />
        <mention id="written_te05.35" variable="h" concept="he" />
        <mention id="written_te05.36" variable="h2" concept="he" />
        <mention id="written_te05.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te05.7" variable="p" concept="person" />
        <implicitrole id="written_te05.37" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te05.7" variable="c" concept="car" />
        <implicitrole id="written_te05.37" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te05.11" variable="m" concept="manager" />
        <implicitrole id="written_te05.11" parentvariable="n" parentconcept="notice-03" argument="ARG0" />
        <mention id="written_te05.12" variable="h" concept="he" />
        <mention id="written_te05.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te05.14" variable="p" concept="person" />
        <implicitrole id="written_te05.14" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <mention id="written_te05.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te05.15" variable="a2" concept="auditorium" />
        <mention id="written_te05.16" variable="w" concept="whole" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te05.17" variable="p" concept="person" />
        <mention id="written_te05.17" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te05.19" variable="f" concept="forest" />
        <mention id="written_te05.20" variable="t3" concept="tree" />
        <mention id="written_te05.21" variable="t" concept="they" />
        <mention id="written_te05.22" variable="i" concept="it" />
        <mention id="written_te05.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te05.24" variable="s" concept="storm" />
        <mention id="written_te05.25" variable="i2" concept="it" />
        <mention id="written_te05.27" variable="i2" concept="it" />
        <mention id="written_te05.29" variable="i2" concept="it" />
        <mention id="written_te05.29" variable="i3" concept="it" />
        <mention id="written_te05.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te05.26" variable="p" concept="pea" />
        <mention id="written_te05.35" variable="p2" concept="pea" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te05.31" variable="t" concept="thing" />
        <implicitrole id="written_te05.32" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <mention id="written_te05.33" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te05.33" variable="h" concept="have-degree-91" />
        <mention id="written_te05.33" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te05.36" variable="b" concept="bag" />
        <mention id="written_te05.38" variable="p" concept="pea" />
        <mention id="written_te05.38" variable="p5" concept="parcel" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
