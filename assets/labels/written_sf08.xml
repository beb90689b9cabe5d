<document>
  <sentences docid="written_sf08">
    <amr id="written_sf08.1" order="1" />
    <amr id="written_sf08.2" order="2" />
    <amr id="written_sf08.3" order="3" />
    <amr id="written_sf08.4" order="4" />
    <amr id="written_sf08.5" order="5" />
    <amr id="written_sf08.6" order="6" />
    <amr id="written_sf08.7" order="7" />
    <amr id="written_sf08.8" order="8" />
    <amr id="written_sf08.9" order="9" />
    <amr id="written_sf08.10" order="10" />
    <amr id="written_sf08.11" order="11" />
    <amr id="written_sf08.12" order="12" />
    <amr id="written_sf08.13" order="13" />
    <amr id="written_sf08.14" order="14" />
    <amr id="written_sf08.15" order="15" />
    <amr id="written_sf08.16" order="16" />
    <amr id="written_sf08.17" order="17" />
    <amr id="written_sf08.18" order="18" />
    <amr id="written_sf08.19" order="19" />
    <amr id="written_sf08.20" order="20" />
    <amr id="written_sf08.21" order="21" />
    <amr id="written_sf08.22" order="22" />
    <amr id="written_sf08.23" order="23" />
    <amr id="written_sf08.24" order="24" />
    <amr id="written_sf08.25" order="25" />
    <amr id="written_sf08.26" order="26" />
    <amr id="written_sf08.27" order="27" />
    <amr id="written_sf08.28" order="28" />
    <amr id="written_sf08.29" order="29" />
    <amr id="written_sf08.30" order="30" />
    <amr id="written_sf08.31" order="31" />
    <amr id="written_sf08.32" order="32" />
    <amr id="written_sf08.33" order="33" />
    <amr id="written_sf08.34" order="34" />
    <amr id="written_sf08.35" order="35" />
    <amr id="written_sf08.36" order="36" />
    <amr id="written_sf08.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf08.1" variable="p" concept="person" />
        <mention id="written_sf08.3" variable="t" concept="they" />
        <mention id="written_sf08.26" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf08.1" variable="c" concept="clock" />
        <mention id="written_sf08.14" variable="c" concept="clock" />
        <mention id="written_sf08.32" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf08.1" variable="d" concept="divide-02" />
        <mention id="written_sf08.3" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf08.2" variable="p" concept="person" />
        <mention id="written_sf08.3" variable="p" concept="person" />
        <mention id="written_sf08.4" variable="s2" concept="she" />
        <mention id="written_sf08.4" variable="i" concept="i" />
        <mention id="written_sf08.5" variable="i" concept="i" />
        <implicitrole id="written_sf08.8" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sf08.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf08.2" variable="p2" concept="person" />
        <mention id="written_sf08.5" variable="p" concept="person" />
        <mention id="written_sf08.11" variable="p" concept="person" />
        <mention id="written_sf08.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_sf08.2" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_sf08.12" variable="p2" concept="person" />
        <mention id="written_sf08.14" variable="s2" concept="she" />
        <mention id="written_sf08.15" variable="y" concept="you" />
        <implicitrole id="written_sf08.15" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_sf08.18" variable="y" concept="you" />
        <mention id="written_sf08.19" variable="i" concept="i" />
        <mention id="written_sf08.20" variable="s" concept="she" />
        <mention id="written_sf08.25" variable="s2" concept="she" />
        <mention id="written_sf08.26" variable="i2" concept="i" />
        <mention id="written_sf08.27" variable="y" concept="you" />
        <mention id="written_sf08.31" variable="s" concept="she" />
        <mention id="written_sf08.32" variable="s2" concept="she" />
        <mention id="written_sf08.34" variable="s2" concept="she" />
        <mention id="written_sf08.35" variable="s2" concept="she" />
        <mention id="written_sf08.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf08.3" variable="i" concept="i" />
        <mention id="written_sf08.3" variable="p2" concept="person" />
        <mention id="written_sf08.4" variable="y" concept="you" />
        <implicitrole id="written_sf08.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf08.5" variable="y" concept="you" />
        <mention id="written_sf08.6" variable="i" concept="i" />
        <mention id="written_sf08.7" variable="y" concept="you" />
        <mention id="written_sf08.8" variable="i" concept="i" />
        <mention id="written_sf08.13" variable="i" concept="i" />
        <mention id="written_sf08.15" variable="i" concept="i" />
        <mention id="written_sf08.20" variable="i" concept="i" />
        <mention id="written_sf08.20" variable="i2" concept="i" />
        <mention id="written_sf08.30" variable="y" concept="you" />
        <mention id="written_sf08.31" variable="i" concept="i" />
        <mention id="written_sf08.34" variable="i" concept="i" />
        <mention id="written_sf08.35" variable="y" concept="you" />
        <implicitrole id="written_sf08.35" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf08.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf08.4" variable="n" concept="noon" />
        <mention id="written_sf08.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf08.6" variable="d" concept="dial" />
        <implicitrole id="written_sf08.7" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf08.7" variable="l" concept="look-01" />
        <mention id="written_sf08.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf08.9" variable="l" concept="lady" />
        <mention id="written_sf08.12" variable="t" concept="they" />
        <mention id="written_sf08.27" variable="p" concept="person" />
        <mention id="written_sf08.29" variable="t" concept="they" />
        <mention id="written_sf08.30" variable="t2" concept="they" />
        <mention id="written_sf08.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf08.10" variable="m" concept="maintain-01" />
        <implicitrole id="written_sf08.11" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf08.13" variable="k" concept="kitchen" />
        <mention id="written_sf08.15" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf08.13" variable="c" concept="clove" />
        <mention id="written_sf08.20" variable="c" concept="clove" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf08.17" variable="t" concept="they" />
        <mention id="written_sf08.19" variable="t" concept="they" />
        <mention id="written_sf08.20" variable="h" concept="hour" />
        <mention id="written_sf08.21" variable="t" concept="they" />
        <mention id="written_sf08.22" variable="t" concept="they" />
        <mention id="written_sf08.23" variable="t" concept="they" />
        <mention id="written_sf08.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf08.24" variable="p" concept="person" />
        <mention id="written_sf08.24" variable="h" concept="he" />
        <implicitrole id="written_sf08.24" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="written_sf08.25" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="written_sf08.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf08.26" variable="b" concept="bring-01" />
        <mention id="written_sf08.27" variable="t" concept="this" />
        <implicitrole id="written_sf08.30" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sf08.34" variable="h" concept="hear-01" />
        <mention id="written_sf08.34" variable="s" concept="so" />
        <mention id="written_sf08.35" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sf08.35" variable="t" concept="tooth" />
        <mention id="written_sf08.36" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
