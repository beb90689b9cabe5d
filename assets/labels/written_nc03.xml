<document>
  <sentences docid="written_nc03">
    <amr id="written_nc03.1" order="1" speaker="Priyanka" />
    <amr id="written_nc03.2" order="2" speaker="Priyanka" />
    <amr id="written_nc03.3" order="3" speaker="Tobias" />
    <amr id="written_nc03.4" order="4" speaker="Tobias" />
    <amr id="written_nc03.5" order="5" speaker="Tobias" />
    <amr id="written_nc03.6" order="6" speaker="Tobias" />
    <amr id="written_nc03.7" order="7" speaker="Priyanka" />
    <amr id="written_nc03.8" order="8" speaker="Priyanka" />
    <amr id="written_nc03.9" order="9" speaker="Priyanka" />
    <amr id="written_nc03.10" order="10" speaker="Wendell" />
    <amr id="written_nc03.11" order="11" speaker="Wendell" />
    <amr id="written_nc03.12" order="12" speaker="Wendell" />
    <amr id="written_nc03.13" order="13" speaker="Tobias" />
    <amr id="written_nc03.14" order="14" speaker="Tobias" />
    <amr id="written_nc03.15" order="15" speaker="Priyanka" />
    <amr id="written_nc03.16" order="16" speaker="Priyanka" />
    <amr id="written_nc03.17" order="17" speaker="Tobias" />
    <amr id="written_nc03.18" order="18" speaker="Tobias" />
    <amr id="written_nc03.19" order="19" speaker="Wendell" />
    <amr id="written_nc03.20" order="20" speaker="Priyanka" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_nc03.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_nc03.2" variable="i" concept="i" />
        <mention id="written_nc03.5" variable="y" concept="you" />
        <mention id="written_nc03.6" variable="y" concept="you" />
        <mention id="written_nc03.15" variable="i" concept="i" />
        <mention id="written_nc03.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc03.1" variable="p" concept="person" />
        <mention id="written_nc03.3" variable="i" concept="i" />
        <mention id="written_nc03.4" variable="i" concept="i" />
        <mention id="written_nc03.5" variable="i" concept="i" />
        <mention id="written_nc03.6" variable="i" concept="i" />
        <mention id="written_nc03.12" variable="p" concept="person" />
        <mention id="written_nc03.14" variable="i" concept="i" />
        <mention id="written_nc03.15" variable="y" concept="you" />
        <mention id="written_nc03.15" variable="y2" concept="you" />
        <implicitrole id="written_nc03.16" parentvariable="p" parentconcept="phone-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc03.1" variable="c" concept="contract" />
        <mention id="written_nc03.2" variable="i2" concept="it" />
        <mention id="written_nc03.3" variable="i2" concept="it" />
        <implicitrole id="written_nc03.5" parentvariable="s" parentconcept="send-01" argument="ARG1" />
        <mention id="written_nc03.14" variable="d" concept="document" />
        <implicitrole id="written_nc03.18" parentvariable="s3" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc03.1" variable="c2" concept="company" />
        <mention id="written_nc03.2" variable="t" concept="they" />
        <implicitrole id="written_nc03.5" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nc03.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc03.2" variable="p" concept="person" />
        <mention id="written_nc03.2" variable="s2" concept="she" />
        <mention id="written_nc03.16" variable="l" concept="lawyer" />
        <mention id="written_nc03.16" variable="s" concept="she" />
        <mention id="written_nc03.17" variable="s" concept="she" />
        <mention id="written_nc03.18" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc03.3" variable="s" concept="send-01" />
        <mention id="written_nc03.4" variable="t" concept="that" />
        <mention id="written_nc03.16" variable="m" concept="mix-up-02" />
        <mention id="written_nc03.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc03.6" variable="p" concept="person" />
        <implicitrole id="written_nc03.6" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nc03.8" variable="h" concept="he" />
        <mention id="written_nc03.10" variable="h" concept="he" />
        <mention id="written_nc03.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc03.6" variable="w2" concept="we" />
        <mention id="written_nc03.18" variable="w" concept="we" />
        <mention id="written_nc03.20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc03.6" variable="a2" concept="accept-01" />
        <implicitrole id="written_nc03.7" parentvariable="h" parentconcept="have-polarity-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc03.6" variable="w" concept="want-01" />
        <implicitrole id="written_nc03.8" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc03.8" variable="t2" concept="thing" />
        <mention id="written_nc03.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc03.8" variable="p" concept="person" />
        <mention id="written_nc03.9" variable="p2" concept="person" />
        <mention id="written_nc03.10" variable="i" concept="i" />
        <mention id="written_nc03.12" variable="i" concept="i" />
        <mention id="written_nc03.19" variable="i" concept="i" />
        <mention id="written_nc03.19" variable="i2" concept="i" />
        <mention id="written_nc03.20" variable="y" concept="you" />
        <implicitrole id="written_nc03.20" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc03.12" variable="t" concept="thing" />
        <mention id="written_nc03.12" variable="t2" concept="thing" />
        <mention id="written_nc03.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc03.14" variable="g" concept="get-05" />
        <mention id="written_nc03.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc03.18" variable="s3" concept="sign-02" />
        <mention id="written_nc03.19" variable="t" concept="that" />
        <mention id="written_nc03.20" variable="s" concept="sign-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
