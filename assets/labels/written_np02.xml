<document>
  <sentences docid="written_np02">
    <amr id="written_np02.1" order="1" />
    <amr id="written_np02.2" order="2" />
    <amr id="written_np02.3" order="3" />
    <amr id="written_np02.4" order="4" />
    <amr id="written_np02.5" order="5" />
    <amr id="written_np02.6" order="6" />
    <amr id="written_np02.7" order="7" />
    <amr id="written_np02.8" order="8" />
    <amr id="written_np02.9" order="9" />
    <amr id="written_np02.10" order="10" />
    <amr id="written_np02.11" order="11" />
    <amr id="written_np02.12" order="12" />
    <amr id="written_np02.13" order="13" />
    <amr id="written_np02.14" order="14" />
    <amr id="written_np02.15" order="15" />
    <amr id="written_np02.16" order="16" />
    <amr id="written_np02.17" order="17" />
    <amr id="written_np02.18" order="18" />
    <amr id="written_np02.19" order="19" />
    <amr id="written_np02.20" order="20" />
    <amr id="written_np02.21" order="21" />
    <amr id="written_np02.22" order="22" />
    <amr id="written_np02.23" order="23" />
    <amr id="written_np02.24" order="24" />
    <amr id="written_np02.25" order="25" />
    <amr id="written_np02.26" order="26" />
    <amr id="written_np02.27" order="27" />
    <amr id="written_np02.28" order="28" />
    <amr id="written_np02.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np02.1" variable="i" concept="i" />
        <mention id="written_np02.2" variable="i" concept="i" />
        <mention id="written_np02.4" variable="i" concept="i" />
        <mention id="written_np02.5" variable="i" concept="i" />
        <mention id="written_np02.8" variable="i" concept="i" />
        <mention id="written_np02.9" variable="i" concept="i" />
        <mention id="written_np02.10" variable="i" concept="i" />
        <mention id="written_np02.17" variable="i" concept="i" />
        <mention id="written_np02.19" variable="i" concept="i" />
        <mention id="written_np02.21" variable="i" concept="i" />
        <mention id="written_np02.22" variable="i" concept="i" />
        <mention id="written_np02.23" variable="i" concept="i" />
        <mention id="written_np02.27" variable="i" concept="i" />
        <mention id="written_np02.29" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np02.1" variable="o" concept="office" />
        <implicitrole id="written_np02.1" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np02.3" variable="a2" concept="agency" />
        <mention id="written_np02.6" variable="o" concept="office" />
        <mention id="written_np02.7" variable="i" concept="it" />
        <implicitrole id="written_np02.7" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <implicitrole id="written_np02.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np02.14" variable="o" concept="office" />
        <mention id="written_np02.24" variable="t2" concept="thing" />
        <mention id="written_np02.26" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np02.1" variable="p" concept="person" />
        <mention id="written_np02.8" variable="p" concept="person" />
        <mention id="written_np02.22" variable="p3" concept="person" />
        <mention id="written_np02.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np02.1" variable="s3" concept="sock" />
        <mention id="written_np02.29" variable="s" concept="sock" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np02.2" variable="i2" concept="it" />
        <mention id="written_np02.3" variable="c" concept="close-01" />
        <mention id="written_np02.18" variable="r3" concept="reform-01" />
        <mention id="written_np02.27" variable="c" concept="closure" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np02.3" variable="g" concept="government-organization" />
        <mention id="written_np02.22" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np02.3" variable="m" concept="monetary-quantity" />
        <mention id="written_np02.4" variable="s" concept="sum" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np02.3" variable="c2" concept="council" />
        <mention id="written_np02.19" variable="c2" concept="council" />
        <mention id="written_np02.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np02.3" variable="d" concept="duty" />
        <mention id="written_np02.19" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np02.5" variable="c2" concept="case-03" />
        <implicitrole id="written_np02.5" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np02.7" variable="h" concept="headquarters" />
        <mention id="written_np02.24" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np02.7" variable="e" concept="employ-01" />
        <mention id="written_np02.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np02.7" variable="p" concept="person" />
        <mention id="written_np02.24" variable="c2" concept="colourist" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np02.7" variable="m" concept="map" />
        <mention id="written_np02.8" variable="m" concept="map" />
        <mention id="written_np02.14" variable="m2" concept="map" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np02.9" variable="v" concept="village" />
        <mention id="written_np02.10" variable="h" concept="here" />
        <implicitrole id="written_np02.14" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np02.9" variable="p" concept="person" />
        <mention id="written_np02.11" variable="p" concept="person" />
        <mention id="written_np02.13" variable="m" concept="man" />
        <mention id="written_np02.13" variable="p2" concept="person" />
        <mention id="written_np02.23" variable="o2" concept="oaf" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np02.9" variable="r" concept="rectory" />
        <implicitrole id="written_np02.11" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np02.9" variable="p3" concept="path" />
        <mention id="written_np02.10" variable="t" concept="track" />
        <implicitrole id="written_np02.16" parentvariable="o" parentconcept="obstruct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np02.10" variable="p2" concept="person" />
        <mention id="written_np02.11" variable="s" concept="she" />
        <mention id="written_np02.12" variable="s" concept="she" />
        <mention id="written_np02.23" variable="l" concept="lady" />
        <mention id="written_np02.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np02.11" variable="w" concept="write-01" />
        <implicitrole id="written_np02.11" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np02.11" variable="f" concept="firm" />
        <mention id="written_np02.15" variable="s" concept="solicitor" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np02.12" variable="s2" concept="spend-01" />
        <mention id="written_np02.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np02.14" variable="p" concept="person" />
        <mention id="written_np02.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np02.18" variable="p" concept="person" />
        <mention id="written_np02.19" variable="s2" concept="she" />
        <mention id="written_np02.20" variable="s" concept="she" />
        <mention id="written_np02.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np02.18" variable="a" concept="and" />
        <mention id="written_np02.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_np02.18" variable="p2" concept="person" />
        <implicitrole id="written_np02.18" parentvariable="r2" parentconcept="return-02" argument="ARG2" />
        <mention id="written_np02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_np02.20" variable="l" concept="leak-01" />
        <implicitrole id="written_np02.20" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_np02.21" variable="r" concept="route" />
        <mention id="written_np02.21" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_np02.21" variable="e" concept="event" />
        <implicitrole id="written_np02.22" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_np02.24" variable="a" concept="and" />
        <mention id="written_np02.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_np02.27" variable="p" concept="person" />
        <mention id="written_np02.28" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
