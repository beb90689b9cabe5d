<document>
  <sentences docid="written_th01">
    <amr id="written_th01.1" order="1" />
    <amr id="written_th01.2" order="2" />
    <amr id="written_th01.3" order="3" />
    <amr id="written_th01.4" order="4" />
    <amr id="written_th01.5" order="5" />
    <amr id="written_th01.6" order="6" />
    <amr id="written_th01.7" order="7" />
    <amr id="written_th01.8" order="8" />
    <amr id="written_th01.9" order="9" />
    <amr id="written_th01.10" order="10" />
    <amr id="written_th01.11" order="11" />
    <amr id="written_th01.12" order="12" />
    <amr id="written_th01.13" order="13" />
    <amr id="written_th01.14" order="14" />
    <amr id="written_th01.15" order="15" />
    <amr id="written_th01.16" order="16" />
    <amr id="written_th01.17" order="17" />
    <amr id="written_th01.18" order="18" />
    <amr id="written_th01.19" order="19" />
    <amr id="written_th01.20" order="20" />
    <amr id="written_th01.21" order="21" />
    <amr id="written_th01.22" order="22" />
    <amr id="written_th01.23" order="23" />
    <amr id="written_th01.24" order="24" />
    <amr id="written_th01.25" order="25" />
    <amr id="written_th01.26" order="26" />
    <amr id="written_th01.27" order="27" />
    <amr id="written_th01.28" order="28" />
    <amr id="written_th01.29" order="29" />
    <amr id="written_th01.30" order="30" />
    <amr id="written_th01.31" order="31" />
    <amr id="written_th01.32" order="32" />
    <amr id="written_th01.33" order="33" />
    <amr id="written_th01.34" order="34" />
    <amr id="written_th01.35" order="35" />
    <amr id="written_th01.36" order="36" />
    <amr id="written_th01.37" order="37" />
    <amr id="written_th01.38" order="38" />
    <amr id="written_th01.39" order="39" />
    <amr id="written_th01.40" order="40" />
    <amr id="written_th01.41" order="41" />
    <amr id="written_th01.42" order="42" />
    <amr id="written_th01.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th01.1" variable="i" concept="i" />
        <mention id="written_th01.2" variable="i" concept="i" />
        <mention id="written_th01.4" variable="i" concept="i" />
        <mention id="written_th01.10" variable="i" concept="i" />
        <mention id="written_th01.11" variable="i" concept="i" />
        <mention id="written_th01.14" variable="y" concept="you" />
        <mention id="written_th01.16" variable="i" concept="i" />
        <mention id="written_th01.18" variable="i" concept="i" />
        <mention id="written_th01.19" variable="i" concept="i" />
        <mention id="written_th01.23" variable="i" concept="i" />
        <mention id="written_th01.23" variable="i2" concept="i" />
        <mention id="written_th01.31" variable="i" concept="i" />
        <mention id="written_th01.34" variable="i" concept="i" />
        <mention id="written_th01.38" variable="i" concept="i" />
        <mention id="written_th01.40" variable="i" concept="i" />
        <mention id="written_th01.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th01.1" variable="c" concept="come-01" />
        <mention id="written_th01.34" variable="c" concept="calamity" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th01.3" variable="w" concept="we" />
        <mention id="written_th01.17" variable="w" concept="we" />
        <mention id="written_th01.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th01.4" variable="p2" concept="person" />
        <mention id="written_th01.13" variable="m" concept="mam" />
        <mention id="written_th01.16" variable="s" concept="she" />
        <mention id="written_th01.19" variable="p" concept="person" />
        <mention id="written_th01.20" variable="s" concept="she" />
        <mention id="written_th01.24" variable="p" concept="person" />
        <mention id="written_th01.38" variable="p" concept="person" />
        <mention id="written_th01.39" variable="s2" concept="she" />
        <mention id="written_th01.40" variable="s2" concept="she" />
        <mention id="written_th01.41" variable="s" concept="she" />
        <implicitrole id="written_th01.42" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th01.4" variable="w" concept="we" />
        <mention id="written_th01.23" variable="w" concept="we" />
        <mention id="written_th01.29" variable="c" concept="child" />
        <mention id="written_th01.29" variable="w" concept="we" />
        <mention id="written_th01.30" variable="w" concept="we" />
        <mention id="written_th01.42" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th01.4" variable="l" concept="lodger" />
        <mention id="written_th01.5" variable="l" concept="lodger" />
        <mention id="written_th01.5" variable="p" concept="person" />
        <mention id="written_th01.20" variable="l" concept="lodger" />
        <mention id="written_th01.21" variable="h" concept="he" />
        <mention id="written_th01.22" variable="m" concept="man" />
        <mention id="written_th01.23" variable="h2" concept="he" />
        <mention id="written_th01.24" variable="h2" concept="he" />
        <mention id="written_th01.30" variable="p" concept="person" />
        <mention id="written_th01.31" variable="h" concept="he" />
        <mention id="written_th01.37" variable="l" concept="lodger" />
        <mention id="written_th01.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th01.8" variable="m" concept="man" />
        <mention id="written_th01.9" variable="t" concept="they" />
        <mention id="written_th01.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th01.12" variable="k" concept="knock-01" />
        <mention id="written_th01.15" variable="k" concept="knock-01" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_th01.12" parentvariable="k" parentconcept="knock-01" argument="ARG0" />
        <mention id="written_th01.13" variable="t" concept="that" />
        <mention id="written_th01.14" variable="i" concept="it" />
        <mention id="written_th01.15" variable="h" concept="he" />
        <mention id="written_th01.17" variable="i" concept="it" />
        <mention id="written_th01.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th01.23" variable="b" concept="baby" />
        <mention id="written_th01.31" variable="b2" concept="baby" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th01.25" variable="w" concept="we" />
        <mention id="written_th01.26" variable="w" concept="we" />
        <implicitrole id="written_th01.26" parentvariable="a4" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_th01.33" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th01.26" variable="a4" concept="ask-01" />
        <implicitrole id="written_th01.27" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th01.27" variable="h" concept="house" />
        <mention id="written_th01.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th01.27" variable="a" concept="answer-01" />
        <mention id="written_th01.29" variable="s" concept="silent" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th01.28" variable="f" concept="family" />
        <mention id="written_th01.28" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th01.33" variable="c" concept="cocoa" />
        <mention id="written_th01.34" variable="s" concept="stuff" />
        <implicitrole id="written_th01.34" parentvariable="w" parentconcept="worth-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th01.35" variable="p" concept="person" />
        <mention id="written_th01.36" variable="t" concept="they" />
        <mention id="written_th01.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th01.37" variable="i" concept="include-91" />
        <mention id="written_th01.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_th01.38" variable="c" concept="council" />
        <mention id="written_th01.39" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_th01.41" variable="f" concept="fork" />
        <mention id="written_th01.42" variable="i" concept="it" />
        <mention id="written_th01.43" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
