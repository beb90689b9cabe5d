<document>
  <sentences docid="written_nn08">
    <amr id="written_nn08.1" order="1" />
    <amr id="written_nn08.2" order="2" />
    <amr id="written_nn08.3" order="3" />
    <amr id="written_nn08.4" order="4" />
    <amr id="written_nn08.5" order="5" />
    <amr id="written_nn08.6" order="6" />
    <amr id="written_nn08.7" order="7" />
    <amr id="written_nn08.8" order="8" />
    <amr id="written_nn08.9" order="9" />
    <amr id="written_nn08.10" order="10" />
    <amr id="written_nn08.11" order="11" />
    <amr id="written_nn08.12" order="12" />
    <amr id="written_nn08.13" order="13" />
    <amr id="written_nn08.14" order="14" />
    <amr id="written_nn08.15" order="15" />
    <amr id="written_nn08.16" order="16" />
    <amr id="written_nn08.17" order="17" />
    <amr id="written_nn08.18" order="18" />
    <amr id="written_nn08.19" order="19" />
    <amr id="written_nn08.20" order="20" />
    <amr id="written_nn08.21" order="21" />
    <amr id="written_nn08.22" order="22" />
    <amr id="written_nn08.23" order="23" />
    <amr id="written_nn08.24" order="24" />
    <amr id="written_nn08.25" order="25" />
    <amr id="written_nn08.26" order="26" />
    <amr id="written_nn08.27" order="27" />
    <amr id="written_nn08.28" order="28" />
    <amr id="written_nn08.29" order="29" />
    <amr id="written_nn08.30" order="30" />
    <amr id="written_nn08.31" order="31" />
    <amr id="written_nn08.32" order="32" />
    <amr id="written_nn08.33" order="33" />
    <amr id="written_nn08.34" order="34" />
    <amr id="written_nn08.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn08.1" variable="w" concept="we" />
        <mention id="written_nn08.3" variable="w" concept="we" />
        <implicitrole id="written_nn08.3" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="written_nn08.4" variable="w" concept="we" />
        <mention id="written_nn08.6" variable="w" concept="we" />
        <mention id="written_nn08.18" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn08.1" variable="h" concept="house" />
        <mention id="written_nn08.19" variable="i" concept="it" />
        <implicitrole id="written_nn08.34" parentvariable="i" parentconcept="improve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn08.1" variable="m" concept="man" />
        <mention id="written_nn08.2" variable="h" concept="he" />
        <mention id="written_nn08.2" variable="p" concept="person" />
        <mention id="written_nn08.3" variable="h" concept="he" />
        <mention id="written_nn08.3" variable="h3" concept="he" />
        <implicitrole id="written_nn08.3" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn08.9" variable="p" concept="person" />
        <mention id="written_nn08.21" variable="p" concept="person" />
        <mention id="written_nn08.22" variable="h" concept="he" />
        <mention id="written_nn08.23" variable="h" concept="he" />
        <implicitrole id="written_nn08.23" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn08.24" variable="h" concept="he" />
        <mention id="written_nn08.27" variable="h2" concept="he" />
        <mention id="written_nn08.27" variable="h3" concept="he" />
        <implicitrole id="written_nn08.28" parentvariable="r" parentconcept="reverse-01" argument="ARG0" />
        <implicitrole id="written_nn08.29" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn08.30" variable="h" concept="he" />
        <mention id="written_nn08.31" variable="h" concept="he" />
        <mention id="written_nn08.32" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn08.1" variable="b2" concept="build-01" />
        <implicitrole id="written_nn08.1" parentvariable="c" parentconcept="charm-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn08.3" variable="k" concept="key" />
        <mention id="written_nn08.31" variable="k" concept="key" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn08.3" variable="p" concept="person" />
        <mention id="written_nn08.9" variable="p2" concept="person" />
        <mention id="written_nn08.10" variable="s2" concept="she" />
        <mention id="written_nn08.20" variable="p" concept="person" />
        <mention id="written_nn08.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn08.3" variable="i" concept="i" />
        <mention id="written_nn08.8" variable="i" concept="i" />
        <mention id="written_nn08.9" variable="i" concept="i" />
        <mention id="written_nn08.11" variable="i" concept="i" />
        <mention id="written_nn08.14" variable="i" concept="i" />
        <mention id="written_nn08.15" variable="i" concept="i" />
        <mention id="written_nn08.16" variable="i" concept="i" />
        <mention id="written_nn08.21" variable="i" concept="i" />
        <mention id="written_nn08.22" variable="y" concept="you" />
        <mention id="written_nn08.22" variable="i" concept="i" />
        <implicitrole id="written_nn08.22" parentvariable="c" parentconcept="call-07" argument="ARG2" />
        <mention id="written_nn08.23" variable="i" concept="i" />
        <mention id="written_nn08.24" variable="i2" concept="i" />
        <mention id="written_nn08.25" variable="i" concept="i" />
        <mention id="written_nn08.29" variable="i" concept="i" />
        <mention id="written_nn08.31" variable="i" concept="i" />
        <mention id="written_nn08.33" variable="i" concept="i" />
        <mention id="written_nn08.34" variable="i2" concept="i" />
        <mention id="written_nn08.35" variable="i2" concept="i" />
        <mention id="written_nn08.35" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn08.4" variable="s2" concept="switch" />
        <mention id="written_nn08.27" variable="s" concept="switch" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn08.4" variable="p" concept="pantry" />
        <mention id="written_nn08.27" variable="p" concept="pantry" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn08.5" variable="a2" concept="and" />
        <mention id="written_nn08.28" variable="t" concept="tap" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn08.5" variable="r" concept="reverse-01" />
        <mention id="written_nn08.28" variable="r" concept="reverse-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn08.5" variable="s2" concept="step" />
        <mention id="written_nn08.6" variable="i" concept="it" />
        <mention id="written_nn08.29" variable="s" concept="step" />
        <implicitrole id="written_nn08.30" parentvariable="m" parentconcept="measure-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn08.9" variable="t" concept="thing" />
        <mention id="written_nn08.25" variable="l" concept="list" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn08.9" variable="c" concept="crime-02" />
        <mention id="written_nn08.9" variable="t2" concept="they" />
        <mention id="written_nn08.26" variable="i3" concept="item" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn08.11" variable="p" concept="pipe" />
        <mention id="written_nn08.12" variable="i" concept="it" />
        <mention id="written_nn08.13" variable="i" concept="it" />
        <mention id="written_nn08.14" variable="i2" concept="it" />
        <mention id="written_nn08.22" variable="p2" concept="pipe" />
        <mention id="written_nn08.23" variable="i2" concept="it" />
        <mention id="written_nn08.33" variable="p" concept="pipe" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn08.14" variable="c2" concept="cut-out-06" />
        <mention id="written_nn08.15" variable="t" concept="that" />
        <mention id="written_nn08.22" variable="t" concept="take-out-11" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn08.18" variable="p" concept="person" />
        <mention id="written_nn08.19" variable="h" concept="he" />
        <implicitrole id="written_nn08.19" parentvariable="r" parentconcept="run-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn08.21" variable="p2" concept="person" />
        <mention id="written_nn08.25" variable="p" concept="person" />
        <mention id="written_nn08.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nn08.23" variable="o" concept="or" />
        <mention id="written_nn08.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nn08.27" variable="p3" concept="person" />
        <mention id="written_nn08.28" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nn08.31" variable="k2" concept="key" />
        <implicitrole id="written_nn08.31" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
        <mention id="written_nn08.32" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nn08.34" variable="a" concept="arrange-01" />
        <mention id="written_nn08.35" variable="i4" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
