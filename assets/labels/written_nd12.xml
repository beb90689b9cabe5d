<document>
  <sentences docid="written_nd12">
    <amr id="written_nd12.1" order="1" speaker="Interviewer" />
    <amr id="written_nd12.2" order="2" speaker="Interviewer" />
    <amr id="written_nd12.3" order="3" speaker="Okafor" />
    <amr id="written_nd12.4" order="4" speaker="Interviewer" />
    <amr id="written_nd12.5" order="5" speaker="Okafor" />
    <amr id="written_nd12.6" order="6" speaker="Interviewer" />
    <amr id="written_nd12.7" order="7" speaker="Okafor" />
    <amr id="written_nd12.8" order="8" speaker="Okafor" />
    <amr id="written_nd12.9" order="9" speaker="Interviewer" />
    <amr id="written_nd12.10" order="10" speaker="Interviewer" />
    <amr id="written_nd12.11" order="11" speaker="Interviewer" />
    <amr id="written_nd12.12" order="12" speaker="Okafor" />
    <amr id="written_nd12.13" order="13" speaker="Interviewer" />
    <amr id="written_nd12.14" order="14" speaker="Okafor" />
    <amr id="written_nd12.15" order="15" speaker="Okafor" />
    <amr id="written_nd12.16" order="16" speaker="Interviewer" />
    <amr id="written_nd12.17" order="17" speaker="Interviewer" />
    <amr id="written_nd12.18" order="18" speaker="Interviewer" />
    <amr id="written_nd12.19" order="19" speaker="Okafor" />
    <amr id="written_nd12.20" order="20" speaker="Interviewer" />
    <amr id="written_nd12.21" order="21" speaker="Okafor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd12.1" variable="y" concept="you" />
        <mention id="written_nd12.1" variable="p2" concept="person" />
        <mention id="written_nd12.2" variable="y" concept="you" />
        <mention id="written_nd12.3" variable="i" concept="i" />
        <mention id="written_nd12.4" variable="y" concept="you" />
        <implicitrole id="written_nd12.4" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nd12.6" variable="y" concept="you" />
        <mention id="written_nd12.7" variable="i" concept="i" />
        <mention id="written_nd12.9" variable="y" concept="you" />
        <mention id="written_nd12.10" variable="y" concept="you" />
        <mention id="written_nd12.12" variable="i" concept="i" />
        <mention id="written_nd12.13" variable="y" concept="you" />
        <mention id="written_nd12.14" variable="i" concept="i" />
        <mention id="written_nd12.15" variable="i" concept="i" />
        <mention id="written_nd12.17" variable="y" concept="you" />
        <mention id="written_nd12.18" variable="y" concept="you" />
        <mention id="written_nd12.19" variable="i" concept="i" />
        <implicitrole id="written_nd12.19" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_nd12.20" variable="y" concept="you" />
        <mention id="written_nd12.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd12.1" variable="p" concept="promise-01" />
        <mention id="written_nd12.6" variable="p" concept="promise-01" />
        <mention id="written_nd12.17" variable="p" concept="pledge-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd12.3" variable="y" concept="you" />
        <mention id="written_nd12.4" variable="i" concept="i" />
        <mention id="written_nd12.10" variable="i" concept="i" />
        <mention id="written_nd12.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd12.3" variable="w" concept="we" />
        <mention id="written_nd12.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd12.3" variable="i2" concept="inherit-01" />
        <mention id="written_nd12.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd12.4" variable="n" concept="number" />
        <mention id="written_nd12.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd12.6" variable="b" concept="broke-23" />
        <mention id="written_nd12.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd12.8" variable="c" concept="company" />
        <mention id="written_nd12.11" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd12.8" variable="g" concept="go-08" />
        <mention id="written_nd12.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd12.9" variable="p" concept="person" />
        <mention id="written_nd12.10" variable="s" concept="she" />
        <mention id="written_nd12.11" variable="s2" concept="she" />
        <mention id="written_nd12.13" variable="s2" concept="she" />
        <mention id="written_nd12.14" variable="s" concept="she" />
        <mention id="written_nd12.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd12.10" variable="m" concept="memo" />
        <mention id="written_nd12.12" variable="d" concept="document" />
        <mention id="written_nd12.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd12.16" variable="p" concept="person" />
        <mention id="written_nd12.17" variable="h" concept="he" />
        <mention id="written_nd12.18" variable="h" concept="he" />
        <mention id="written_nd12.19" variable="h" concept="he" />
        <mention id="written_nd12.20" variable="h" concept="he" />
        <mention id="written_nd12.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd12.20" variable="w" concept="write-01" />
        <implicitrole id="written_nd12.21" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
