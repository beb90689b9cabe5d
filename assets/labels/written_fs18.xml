<document>
  <sentences docid="written_fs18">
    <amr id="written_fs18.1" order="1" />
    <amr id="written_fs18.2" order="2" />
    <amr id="written_fs18.3" order="3" />
    <amr id="written_fs18.4" order="4" />
    <amr id="written_fs18.5" order="5" />
    <amr id="written_fs18.6" order="6" />
    <amr id="written_fs18.7" order="7" />
    <amr id="written_fs18.8" order="8" />
    <amr id="written_fs18.9" order="9" />
    <amr id="written_fs18.10" order="10" />
    <amr id="written_fs18.11" order="11" />
    <amr id="written_fs18.12" order="12" />
    <amr id="written_fs18.13" order="13" />
    <amr id="written_fs18.14" order="14" />
    <amr id="written_fs18.15" order="15" />
    <amr id="written_fs18.16" order="16" />
    <amr id="written_fs18.17" order="17" />
    <amr id="written_fs18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs18.1" variable="m" concept="man" />
        <mention id="written_fs18.2" variable="h" concept="he" />
        <mention id="written_fs18.3" variable="h" concept="he" />
        <implicitrole id="written_fs18.5" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_fs18.6" variable="h" concept="he" />
        <mention id="written_fs18.7" variable="h" concept="he" />
        <mention id="written_fs18.8" variable="h2" concept="he" />
        <mention id="written_fs18.9" variable="h" concept="he" />
        <mention id="written_fs18.10" variable="h" concept="he" />
        <mention id="written_fs18.10" variable="h2" concept="he" />
        <mention id="written_fs18.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs18.1" variable="p" concept="push-01" />
        <mention id="written_fs18.2" variable="i" concept="it" />
        <mention id="written_fs18.6" variable="a3" concept="attack-01" />
        <mention id="written_fs18.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs18.1" variable="p2" concept="person" />
        <mention id="written_fs18.5" variable="v" concept="victim" />
        <mention id="written_fs18.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs18.1" variable="f" concept="find-02" />
        <mention id="written_fs18.11" variable="v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs18.5" variable="d" concept="demon" />
        <mention id="written_fs18.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs18.6" variable="r" concept="room" />
        <implicitrole id="written_fs18.6" parentvariable="g2" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs18.7" variable="i" concept="i" />
        <mention id="written_fs18.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs18.9" variable="m" concept="medicate-01" />
        <mention id="written_fs18.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs18.9" variable="s" concept="stop-01" />
        <implicitrole id="written_fs18.9" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs18.12" variable="p" concept="person" />
        <implicitrole id="written_fs18.12" parentvariable="r" parentconcept="refuse-01" argument="ARG0" />
        <mention id="written_fs18.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs18.12" variable="i" concept="i" />
        <mention id="written_fs18.16" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
