<document>
  <sentences docid="written_fb15">
    <amr id="written_fb15.1" order="1" />
    <amr id="written_fb15.2" order="2" />
    <amr id="written_fb15.3" order="3" />
    <amr id="written_fb15.4" order="4" />
    <amr id="written_fb15.5" order="5" />
    <amr id="written_fb15.6" order="6" />
    <amr id="written_fb15.7" order="7" />
    <amr id="written_fb15.8" order="8" />
    <amr id="written_fb15.9" order="9" />
    <amr id="written_fb15.10" order="10" />
    <amr id="written_fb15.11" order="11" />
    <amr id="written_fb15.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb15.1" variable="o" concept="organization" />
        <implicitrole id="written_fb15.3" parentvariable="s" parentconcept="settle-02" argument="ARG2" />
        <implicitrole id="written_fb15.3" parentvariable="f2" parentconcept="fight-01" argument="ARG1" />
        <mention id="written_fb15.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb15.1" variable="v" concept="verdict" />
        <mention id="written_fb15.6" variable="a" concept="award-01" />
        <mention id="written_fb15.7" variable="i" concept="it" />
        <mention id="written_fb15.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb15.1" variable="p" concept="person" />
        <mention id="written_fb15.3" variable="s2" concept="she" />
        <mention id="written_fb15.3" variable="s3" concept="she" />
        <mention id="written_fb15.5" variable="s" concept="she" />
        <mention id="written_fb15.7" variable="s2" concept="she" />
        <implicitrole id="written_fb15.7" parentvariable="d" parentconcept="download-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb15.2" variable="s" concept="song" />
        <mention id="written_fb15.7" variable="t" concept="they" />
        <implicitrole id="written_fb15.7" parentvariable="d" parentconcept="download-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb15.9" variable="i" concept="i" />
        <mention id="written_fb15.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb15.9" variable="b" concept="band" />
        <mention id="written_fb15.9" variable="w" concept="we" />
        <mention id="written_fb15.10" variable="w" concept="we" />
        <mention id="written_fb15.12" variable="b" concept="band" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb15.9" variable="r" concept="record" />
        <implicitrole id="written_fb15.9" parentvariable="c" parentconcept="copy-01" argument="ARG1" />
        <mention id="written_fb15.10" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
